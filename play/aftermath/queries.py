"""What each step of an aftermath proposes, as sums by name."""

from dataclasses import asdict
from typing import Any

from campaigns.rules.audience import EVERYONE
from campaigns.rules.sums import Reason, Sum
from catalogue.queries import book_of
from catalogue.rules.book import Row
from catalogue.rules.targets import Target
from factions.queries import enemies
from kingdoms.models import Kingdom
from kingdoms.rules import stats
from play.aftermath import rules
from play.aftermath.rules import BEFORE_COMPLICATIONS, BY_THE_GM
from play.models import Affair, Prop
from play.rolls.queries.plans import realm_modifiers, scene_of

Sums = dict[str, Sum]


def _rewards(affair: Affair, kingdom: Kingdom) -> Sums:
    modifiers = realm_modifiers(kingdom)
    standing = rules.reward_standing(affair.succeeded, kingdom.tier, affair.threat_tier, modifiers)
    standing = standing.plus(BY_THE_GM, affair.standing_adjustment)
    rewards = affair.props.filter(kind=Prop.Kind.REWARD, audience=EVERYONE)
    promised = Sum(tuple(Reason(each.name, each.treasure) for each in rewards))
    treasure = rules.reward_treasure(
        affair.succeeded, affair.treasure_found, affair.valuables_sold, promised, modifiers
    )
    return {
        "Standing": stats.standing_change(standing, kingdom.standing, modifiers),
        "Treasure": stats.treasure_change(treasure, kingdom.treasure, modifiers),
    }


def _chaos(affair: Affair, kingdom: Kingdom) -> Sums:
    scene = scene_of(kingdom.pk)
    growth = rules.chaos_growth(
        enemies(kingdom), affair.wilds, scene.wild_dice, scene.surges, realm_modifiers(kingdom)
    )
    return {"Chaos": growth.plus(BY_THE_GM, affair.chaos_adjustment)}


def _complications(affair: Affair, kingdom: Kingdom) -> Sums:
    if affair.complication_die is None:
        return {}
    chaos = kingdom.chaos if affair.complication_adds_chaos else 0
    roll = rules.complication_roll(affair.complication_die, chaos)
    roll = roll.plus("Shifted by the players", affair.complication_shift)
    return {"Complication": roll.plus(BY_THE_GM, affair.complication_adjustment)}


def _free_time(affair: Affair, kingdom: Kingdom) -> Sums:
    modifiers = realm_modifiers(kingdom)
    sums = {
        "Chaos": modifiers.sum(Target.FREE_TIME_CHAOS).plus(BY_THE_GM, affair.closing_chaos_adjustment),
        "Treasure": stats.treasure_change(
            modifiers.sum(Target.FREE_TIME_TREASURE), kingdom.treasure, modifiers
        ),
    }
    return {name: each for name, each in sums.items() if each.reasons}


_PROPOSALS = {"rewards": _rewards, "chaos": _chaos, "complications": _complications, "free-time": _free_time}
PHASES = (*_PROPOSALS, "winding-down")


def proposal(affair: Affair, kingdom: Kingdom, step: str) -> Sums:
    return _PROPOSALS[step](affair, kingdom) if step in _PROPOSALS else {}


def unapplied_before_complications(affair: Affair) -> list[str]:
    applied = set(affair.applied.values_list("step", flat=True))
    return [step for step in BEFORE_COMPLICATIONS if step not in applied]


def proposal_before_complications(affair: Affair) -> Sums:
    """What applying all three steps at once pays before the complication is rolled."""
    sums: Sums = {}
    for step in unapplied_before_complications(affair):
        sums |= proposal(affair, affair.kingdom, step)
    return sums


def stored(sums: Sums) -> list[Any]:
    """As `AppliedStep.sums` holds them: a list, since Postgres reorders an object's keys."""
    return [[name, [asdict(reason) for reason in each]] for name, each in sums.items()]


def restored(sums: list[Any]) -> Sums:
    return {name: Sum(tuple(Reason(**line) for line in lines)) for name, lines in sums}


def complication_for(kingdom: Kingdom, sums: Sums) -> Row | None:
    roll = sums.get("Complication")
    return None if roll is None else book_of(kingdom.campaign).row("complications", roll.total)
