"""What a group action's result means for each princess in it."""

from collections.abc import Iterable

from campaigns.rules.sums import Sum
from dice.service import Outcome
from play.rolls.rules.outcomes import action_xp, has_consequence, has_failed


def rank(outcome: Outcome) -> int:
    # The outcomes are listed from worst to best.
    return list(Outcome).index(outcome)


def best_of(outcomes: Iterable[Outcome]) -> Outcome:
    return max(outcomes, key=rank)


def xp_at_once(position: str, outcome: Outcome) -> Sum:
    """A 2 or a 3 is no failure yet, since a friend may do better."""
    if outcome is Outcome.FAILURE:
        outcome = Outcome.PARTIAL
    return action_xp(position, outcome)


def xp_with_the_result(position: str, outcome: Outcome, result: Outcome) -> Sum:
    if has_failed(result) and not xp_at_once(position, outcome).total:
        return action_xp(position, outcome)
    return Sum()


def suffers(outcome: Outcome, result: Outcome | None) -> bool:
    """Whether her roll has a consequence. There is no result until the group has finished."""
    if outcome is Outcome.FUMBLE:
        return True
    return result is not None and has_consequence(result)
