"""Spells, items, and wild magic."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from campaigns.rules.sums import Sum
from catalogue.rules.modifiers import Modifiers
from catalogue.rules.targets import Target
from play.rolls.rules.choices import ActionChoices
from play.rolls.rules.rolls import Plan


@dataclass(frozen=True)
class Measure:
    """How far a spell reaches, or how big it is."""

    label: str
    cost: int
    action: str = ""
    """With none of its own, it is rolled with the Action of its reach."""


REACHES = {1: "Touch", 2: "Near", 3: "Distant"}
ACTION_AT = {1: "supple", 2: "flowing", 3: "lofty"}
EXTENTS = {
    "illusion": {1: Measure("A few people", 1), 2: Measure("A house", 2), 3: Measure("A castle", 3)},
    "divination": {
        1: Measure("Days ahead", 1, "supple"),
        2: Measure("Weeks ahead", 2, "flowing"),
        3: Measure("Months or years ahead", 3, "lofty"),
        4: Measure("The past or present", 2, "solid"),
    },
}
"""The schools that have a second measure, besides reach."""
ITEM_TARGETS = (Target.FREE_ITEM,)
_SPELL_TARGETS = (Target.SPELL_COST, Target.FREE_SPELL)


def _measure(school: str, reach: int, extent: int) -> Measure:
    """The dearer of the two, and its extent if they cost the same."""
    by_reach = Measure(REACHES[reach], reach, ACTION_AT[reach])
    by_extent = EXTENTS.get(school, {}).get(extent)
    if by_extent is None or by_extent.cost < by_reach.cost:
        return by_reach
    return replace(by_extent, action=by_extent.action or by_reach.action)


def spell_action(school: str, reach: int, extent: int) -> str:
    return _measure(school, reach, extent).action


def _unless_free(cost: Sum, waivers: Sum) -> Sum:
    if waivers.total <= 0:
        return cost
    waiver = waivers.reasons[0]
    return cost.plus(waiver.label, -cost.total, waiver.rule)


def as_spell(plan: Plan, choices: ActionChoices) -> Plan:
    measure = _measure(choices.school, choices.reach, choices.extent)
    cost = Sum.of(measure.label, measure.cost, f"school/{choices.school}")
    cost = (cost + plan.modifiers.sum(Target.SPELL_COST)).at_least(1)
    cost = _unless_free(cost, plan.modifiers.sum(Target.FREE_SPELL))
    if choices.is_rolled:
        return replace(plan, spark=cost, offer_targets=(*plan.offer_targets, *_SPELL_TARGETS))
    # The only Push that it can have is the one that lets an Incapacitated princess act.
    push_targets = (Target.PUSH_COST,) if plan.stress.reasons else ()
    return Plan(
        Sum(),
        stress=plan.stress,
        spark=cost,
        modifiers=plan.modifiers,
        offer_targets=(*_SPELL_TARGETS, *push_targets),
        is_rolled=False,
    )


def storage(modifiers: Modifiers) -> int:
    return max(1, 1 + modifiers.sum(Target.STORAGE).total)


def item_cost(is_rare: bool, is_fine: bool, modifiers: Modifiers) -> Sum:
    cost = Sum.of("A rare item", 2, "topic/spark") if is_rare else Sum.of("An item", 1, "topic/spark")
    if is_fine and not modifiers.grants(Target.FINE_ITEM):
        cost = cost.plus("Fine", 1, "topic/spark")
    return _unless_free(cost, modifiers.sum(Target.FREE_ITEM))


def has_doubles(faces: Sequence[int]) -> bool:
    return len(set(faces)) < len(faces)


def explosion_chaos(tier: int, calmed: int, modifiers: Modifiers) -> Sum:
    chaos = Sum.of(f"A Tier {tier} elemental explodes", tier, "topic/elemental-explosion")
    return (chaos + modifiers.sum(Target.EXPLOSION_CHAOS)).plus("The Effect achieved", -calmed).at_least(0)
