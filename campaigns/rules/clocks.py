from campaigns.rules.sums import Sum
from dice.service import Outcome

FEWEST_SEGMENTS = 2
MOST_SEGMENTS = 24
STANDARD_EFFECT = 2

_FRIENDLY = {Outcome.FAILURE: 1, Outcome.PARTIAL: 2, Outcome.SUCCESS: 3, Outcome.CRITICAL: 5}
_HOSTILE = {Outcome.FAILURE: 2, Outcome.PARTIAL: 1, Outcome.SUCCESS: 0, Outcome.CRITICAL: -1}
_BY_POSITION = {"controlled": -1, "desperate": 1}


def friendly_ticks(
    outcome: Outcome, filled: int, effect: int = STANDARD_EFFECT, bonus: Sum | None = None
) -> Sum:
    """`effect` is the Effect before the roll: a critical's five ticks already hold its extra level.

    `bonus` is what entries add, if the roll gets anywhere at all.
    """
    if outcome is Outcome.FUMBLE:
        return Sum.of("A fumble empties the clock", -filled)
    ticks = Sum.of(outcome.capitalize(), _FRIENDLY[outcome])
    if effect <= 0:
        return ticks.at_most(0, "No Effect")
    ticks = ticks.plus("Effect", effect - STANDARD_EFFECT, "topic/effect").at_least(0)
    return ticks if bonus is None else (ticks + bonus).at_least(0)


def hostile_ticks(outcome: Outcome, empty: int, position: str = "") -> Sum:
    if outcome is Outcome.FUMBLE:
        return Sum.of("A fumble fills the clock", empty)
    ticks = Sum.of(outcome.capitalize(), _HOSTILE[outcome])
    if ticks.total <= 0:
        return ticks
    return ticks.plus(position.capitalize(), _BY_POSITION.get(position, 0), "topic/position")
