"""Power, and what 2d6 make of it."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import StrEnum
from fractions import Fraction

from campaigns.rules.sums import Sum

MIGHTS = ("Origin", "Adventure", "Greatness")
PER_MIGHT = 3
BURNED = 3


class Mode(StrEnum):
    SIMPLE = "simple"
    QUICK = "quick"
    DETAILED = "detailed"
    REACTION = "reaction"


class Result(StrEnum):
    """The values are those of the nearest core outcomes."""

    CLEAN = "success"
    MIXED = "partial"
    MISS = "failure"

    @property
    def label(self) -> str:
        return _LABELS[self]


_LABELS = {
    Result.CLEAN: "Success",
    Result.MIXED: "Success with consequences",
    Result.MISS: "Consequences only",
}


@dataclass(frozen=True)
class Factor:
    name: str
    helps: bool = True
    tier: int = 0
    """A status has one; a tag has none."""
    is_burned: bool = False

    def __str__(self) -> str:
        return f"{self.name}-{self.tier}" if self.tier else self.name


def power(factors: Sequence[Factor], might_above: int = 0) -> Sum:
    total = Sum()
    for helps, sign in ((True, 1), (False, -1)):
        side = [each for each in factors if each.helps == helps]
        for tag in (each for each in side if not each.tier):
            total += Sum.of(f"{tag}, burned", BURNED) if tag.is_burned else Sum.of(str(tag), sign)
        statuses = sorted((each for each in side if each.tier), key=lambda each: -each.tier)
        for status in statuses[:1]:
            total += Sum.of(str(status), sign * status.tier)
        for status in statuses[1:]:
            total += Sum.of(f"{status}: only the {'best' if helps else 'worst'} status counts", 0)
    return total.plus("Might", PER_MIGHT * might_above, "tag-rule/might")


def result_of(faces: Sequence[int], power: int) -> Result:
    """Double 1 always fails and double 6 always succeeds, whatever the Power."""
    dice = sum(faces)
    if dice == 2:
        return Result.MISS
    if dice == 12 or dice + power >= 10:
        return Result.CLEAN
    return Result.MIXED if dice + power >= 7 else Result.MISS


def odds(power: int) -> dict[Result, Fraction]:
    def at_least(total: int) -> Fraction:
        # Double 1 never reaches it, and double 6 always does.
        needed = min(12, max(3, total - power))
        # Two dice make 7 in six ways, and in one way fewer for each step away from it.
        ways = sum(6 - abs(dice - 7) for dice in range(needed, 13))
        return Fraction(ways, 36)

    return {
        Result.CLEAN: at_least(10),
        Result.MIXED: at_least(7) - at_least(10),
        Result.MISS: 1 - at_least(7),
    }


def to_spend(mode: Mode, result: Result, power: int) -> Sum:
    if result is Result.MISS or mode in (Mode.SIMPLE, Mode.QUICK):
        return Sum()
    if mode is Mode.DETAILED:
        return Sum.of("Power", power).at_least(1)
    earned = Sum.of("Power", power)
    if result is Result.CLEAN:
        earned = earned.plus("A clean reaction", 1)
    return earned.at_least(0)
