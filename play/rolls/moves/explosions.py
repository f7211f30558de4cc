"""An elemental's explosion that nobody tries to calm."""

from collections.abc import Collection

from campaigns.engine.kinds import move_kind
from campaigns.engine.move import Move
from catalogue.rules.conditions import Condition
from kingdoms.models import Kingdom
from kingdoms.moves import stats
from play.rolls.queries.plans import realm_modifiers
from play.rolls.rules.magic import explosion_chaos


@move_kind("explode")
def explode(move: Move, kingdom: Kingdom, tier: int, offers: Collection[str] = ()) -> None:
    move.require_gm()
    modifiers = realm_modifiers(kingdom).when(Condition.EXPLOSION).accepting(offers)
    move.say(f"A Tier {tier} elemental explodes near {kingdom.name}, and nobody calms it")
    stats.change_chaos(move, kingdom, explosion_chaos(tier, calmed=0, modifiers=modifiers))
