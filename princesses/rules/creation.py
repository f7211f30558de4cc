from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass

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
    if left < 0:
        return f"Take away {counted(-left, 'dot')}: she has {FREE_DOTS} beyond her court's."
    return ""


def extra_court_objection(court: Rule, dots: Mapping[str, int], open_courts: Collection[str]) -> str:
    """Why a princess cannot take up this court besides those that she has, if she cannot."""
    if court.key in open_courts:
        return f"The {court.name} court is already open to her."
    lacking = [action.capitalize() for action in court.details.dots if not dots.get(action)]
    if lacking:
        return f"The {court.name} court needs a dot in {' and '.join(lacking)}."
    return ""


@dataclass(frozen=True)
class Pick:
    """An ability, heart scar or companion that is about to go on a sheet."""

    rule: str
    choice: str = ""
    name: str = ""
    options: Sequence[str] = ()
    from_the_start: bool = False
