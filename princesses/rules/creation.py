from collections.abc import Mapping

from campaigns.rules.sums import counted
from catalogue.rules.entries import Rule

FREE_DOTS = 4
MOST_STARTING_DOTS = 2


def dots_mistake(court: Rule, dots: Mapping[str, int]) -> str:
    """What is wrong with a new princess's Actions, if anything."""
    given = court.details.dots
    for action, least in given.items():
        if dots.get(action, 0) < least:
            return f"A {court.name} starts with at least {least} in {action.capitalize()}."
    if max(dots.values(), default=0) > MOST_STARTING_DOTS:
        return f"No Action starts above {MOST_STARTING_DOTS}."
    left = FREE_DOTS + sum(given.values()) - sum(dots.values())
    if left > 0:
        return f"Place {counted(left, 'more dot')}."
    return f"Take away {counted(-left, 'dot')}: she has {FREE_DOTS} beyond her court's." if left else ""
