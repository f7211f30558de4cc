"""The arithmetic of the Economics phase."""

from collections.abc import Collection, Sequence

from campaigns.rules.sums import Sum
from side_games.realm.rules.checks import Result
from side_games.realm.rules.stats import improving_cost

MERCENARY_PAY = 2


def actions_spent(kinds: Collection[str], armies: int, covers: int, is_inspired: bool) -> Sum:
    """`kinds` are the orders that are not an army's."""
    spent = Sum.of("Orders", len(kinds))
    if armies:
        spent = spent.plus("One Military action for all armies", 1)
    spent = spent.plus(
        "A Heist or a Discovery takes 2", sum(kind in ("heist", "discovery") for kind in kinds)
    )
    if is_inspired and "discovery" in kinds:
        spent = spent.plus("Inspiration", -1)
    return spent.plus("A scapegoat", covers)


def front_penalty(fronts: int, skipped_proclamation: bool = False) -> Sum:
    paid_for = fronts - 1 if skipped_proclamation else fronts
    return Sum().plus(f"Defending {fronts} fronts", {2: -1, 3: -4}.get(paid_for, 0))


def army_strength(stability: Sum, armies: int) -> Sum:
    return stability.plus(f"Split between {armies} armies", stability.total // armies - stability.total)


def conflict_penalty(margin: int) -> int:
    return max(1, abs(margin) // 2)


def improvement_costs(levels: Sequence[int], steps: int) -> list[Sum]:
    """Each level gained makes the next dearer."""
    return [improving_cost([*levels, gained]) for gained in range(steps)]


def mercenary_price(points: int, haggling: Result) -> Sum:
    return (
        Sum.of("Mercenaries", MERCENARY_PAY * points)
        .plus("Good haggling", -haggling.successes)
        .plus("Bad haggling", 0 if haggling.succeeded else points)
        .at_least(0)
    )
