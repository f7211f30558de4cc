"""Spells, items, and wild magic."""

from collections.abc import Sequence
from dataclasses import replace

from campaigns.rules.sums import Sum
from catalogue.rules.modifiers import Modifiers
from catalogue.rules.targets import Target
from play.rolls.rules.choices import ActionChoices
from play.rolls.rules.rolls import Plan

REACHES = {1: "Touch", 2: "Near", 3: "Distant"}
ACTION_AT = {1: "supple", 2: "flowing", 3: "lofty"}
EXTENTS = {
    "illusion": {1: ("A few people", 1, ""), 2: ("A house", 2, ""), 3: ("A castle", 3, "")},
    "divination": {
        1: ("Days ahead", 1, "supple"),
        2: ("Weeks ahead", 2, "flowing"),
        3: ("Months or years ahead", 3, "lofty"),
        4: ("The past or present", 2, "solid"),
    },
}
"""A second measure of a spell: its name, its cost, and any Action of its own."""
ITEM_TARGETS = (Target.FREE_ITEM,)


def _measure(school: str, reach: int, extent: int) -> tuple[str, int, str]:
    by_reach = REACHES[reach], reach, ACTION_AT[reach]
    other = EXTENTS.get(school, {}).get(extent)
    return (
        by_reach if other is None or other[1] < reach else (other[0], other[1], other[2] or ACTION_AT[reach])
    )


def spell_action(school: str, reach: int, extent: int) -> str:
    return _measure(school, reach, extent)[2]


def _unless_free(cost: Sum, waiver: Sum) -> Sum:
    return (
        cost.plus(waiver.reasons[0].label, -cost.total, waiver.reasons[0].rule) if waiver.total > 0 else cost
    )


def as_spell(plan: Plan, choices: ActionChoices) -> Plan:
    label, price, _ = _measure(choices.school, choices.reach, choices.extent)
    cost = (
        Sum.of(label, price, f"school/{choices.school}") + plan.modifiers.sum(Target.SPELL_COST)
    ).at_least(1)
    cost, targets = (
        _unless_free(cost, plan.modifiers.sum(Target.FREE_SPELL)),
        (Target.SPELL_COST, Target.FREE_SPELL),
    )
    if choices.is_rolled:
        return replace(plan, spark=cost, offer_targets=(*plan.offer_targets, *targets))
    return Plan(Sum(), spark=cost, modifiers=plan.modifiers, offer_targets=targets, is_rolled=False)


def storage(modifiers: Modifiers) -> int:
    return max(1, 1 + modifiers.sum(Target.STORAGE).total)


def item_cost(is_rare: bool, is_fine: bool, modifiers: Modifiers) -> Sum:
    cost = Sum.of("A rare item" if is_rare else "An item", 1 + is_rare, "topic/spark")
    cost = cost.plus("Fine", is_fine and not modifiers.grants(Target.FINE_ITEM), "topic/spark")
    return _unless_free(cost, modifiers.sum(Target.FREE_ITEM))


def has_doubles(faces: Sequence[int]) -> bool:
    return len(set(faces)) < len(faces)


def explosion_chaos(tier: int, calmed: int, modifiers: Modifiers) -> Sum:
    chaos = Sum.of(f"A Tier {tier} elemental explodes", tier, "topic/elemental-explosion")
    return (chaos + modifiers.sum(Target.EXPLOSION_CHAOS)).plus("The Effect achieved", -calmed).at_least(0)
