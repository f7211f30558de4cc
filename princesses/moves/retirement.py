"""Heart scars, and the retirement that they end in."""

from collections.abc import Iterable

from campaigns.engine.kinds import move_kind
from campaigns.engine.move import Move
from campaigns.engine.refusals import Refused
from campaigns.registry import Event
from campaigns.rules.sums import Sum
from catalogue.queries import book_of
from catalogue.rules.conditions import Condition
from catalogue.rules.modifiers import Held
from catalogue.rules.targets import Target
from factions.models import Faction
from factions.moves.board import catalogue_faction, relate, relation_with
from factions.moves.relations import shift_relations
from kingdoms.moves.stats import change_standing, happen, mark_kingdom_xp
from kingdoms.queries.kingdoms import kingdom_modifiers
from princesses.models import Princess
from princesses.moves.tracks import happen_to, home, read_sheet, require_holder, warn_of_scar
from princesses.moves.traits import put_on_sheet
from princesses.queries import active, holdings, must_retire, traits_of
from princesses.rules.creation import Pick

SCARRED_HEARTS = "faction/scarred-hearts"
LEAVING_STANDING = 6


def _apply_moment(move: Move, princess: Princess, moment: Condition, skip: Condition | None = None) -> None:
    """What entries do when this happens to the princess: her kingdom's once, then each princess's own.

    An entry that has any modifier for the moment `skip` is left out.
    """
    kingdom = home(move, princess)
    shared = kingdom_modifiers(kingdom).when(moment).concerning(princess.ref)
    shared = shared.only(*_without(skip, shared.held))
    party = move.all(active(kingdom))

    # Every warning comes before any effect.
    affected = []
    for other in move.all(move.campaign.princess_set.filter(retirement="")):
        sheet = read_sheet(move, other)
        own = sheet.modifiers.only(*_without(skip, holdings(other))).when(moment).concerning(princess.ref)
        felt = own.holding(*shared.held) if other in party else own
        spark_lacking = max(0, -felt.sum(Target.SPARK_NOW).total - other.spark)
        warn_of_scar(move, other, sheet, felt.sum(Target.STRESS_NOW).total + spark_lacking)
        affected.append((other, own))

    happen(move, kingdom, shared)
    for other, own in affected:
        happen_to(move, other, own)


def _without(moment: Condition | None, entries: Iterable[Held]) -> list[Held]:
    return [held for held in entries if not any(moment in modifier.when for modifier in held.rule.modifiers)]


@move_kind("take_scar")
def take_scar(move: Move, princess: Princess, rule: str) -> None:
    require_holder(move, princess)
    if not princess.scars_owed:
        move.object_to("She owes no heart scar.")
    move.add(princess, "scars_owed", -1)
    put_on_sheet(move, princess, Pick(rule))
    scar = book_of(move.campaign)[rule]
    move.say(f"{princess.name} bears a heart scar: {scar.name}", about=princess, rule=rule)
    move.emit(Event.PRINCESS_TALLY, princess, "drama")
    if move.campaign.scars_reward:
        reward = Sum.of(f"{princess.name}'s heart scar", 1, "topic/heart-scar")
        change_standing(move, home(move, princess), reward)
        mark_kingdom_xp(move, home(move, princess), reward)
    if must_retire(princess):
        move.say(f"That was {princess.name}'s last heart scar: she must retire", about=princess)
        # An entry with amounts for a retirement gives those instead, once she retires.
        _apply_moment(move, princess, Condition.SCARRED, skip=Condition.RETIRED)
    else:
        _apply_moment(move, princess, Condition.SCARRED)


@move_kind("retire")
def retire(move: Move, princess: Princess, path: str) -> None:
    require_holder(move, princess)
    if princess.retirement:
        raise Refused(f"{princess.name} has already retired.")
    if path not in Princess.Retirement.values:
        raise Refused("She either stays or leaves.", "path")
    if must_retire(princess):
        for scar in traits_of(princess, "scar"):
            move.rely_on(scar)
    else:
        move.object_to("Her heart scars do not retire her yet.")
    kingdom = home(move, princess)
    leaves = path == Princess.Retirement.LEAVES
    move.set(princess, retirement=str(path), is_claimable=False)
    where = "leaves for the controlled lands" if leaves else f"stays in {kingdom.name}"
    move.say(f"{princess.name} retires, and {where}", about=princess)
    why = f"{princess.name} retires"
    scarred_hearts = relation_with(move, kingdom, catalogue_faction(move, SCARRED_HEARTS))
    shift_relations(move, scarred_hearts, Sum.of(why, 1, "topic/retirement"))
    if leaves:
        change_standing(move, kingdom, Sum.of(why, LEAVING_STANDING, "topic/retirement"))
        notes = f"A contact in the controlled lands, once a princess of {kingdom.name}."
        contact = move.create(
            Faction, name=princess.name, kind=Faction.Kind.PERSON, tier=kingdom.tier, notes=notes
        )
        relate(move, kingdom, contact)
    _apply_moment(move, princess, Condition.RETIRED)
