"""A realm's d20 checks, and their degrees."""

from dataclasses import dataclass
from enum import StrEnum

from campaigns.rules.sums import Sum

USUAL_DC = 10
BOOST_PRICE = 2
FAILURES_TO_REBEL = 3


class Degree(StrEnum):
    CRITICAL_FAILURE = "critical failure"
    FAILURE = "failure"
    SUCCESS = "success"
    CRITICAL_SUCCESS = "critical success"


def dice_for(edge: int) -> int:
    """Advantage and disadvantage each throw a second d20."""
    return 2 if edge else 1


@dataclass(frozen=True)
class Throw:
    faces: tuple[int, ...]
    modifier: Sum
    edge: int = 0
    """Above zero is advantage, and below it disadvantage."""
    edges_cancel: bool = False
    """It had both, which is why it has one die."""

    @property
    def face(self) -> int:
        return min(self.faces) if self.edge < 0 else max(self.faces)

    @property
    def total(self) -> int:
        return self.face + self.modifier.total


@dataclass(frozen=True)
class Result:
    total: int
    against: int
    wins_ties: bool = True

    @property
    def margin(self) -> int:
        return self.total - self.against

    @property
    def succeeded(self) -> bool:
        return self.margin > 0 or (self.margin == 0 and self.wins_ties)

    @property
    def successes(self) -> int:
        return 1 + self.margin // 10 if self.succeeded else 0

    @property
    def failures(self) -> int:
        return 0 if self.succeeded else 1 + -self.margin // 10

    @property
    def degree(self) -> Degree:
        if self.succeeded:
            return Degree.CRITICAL_SUCCESS if self.successes > 1 else Degree.SUCCESS
        return Degree.CRITICAL_FAILURE if self.failures > 1 else Degree.FAILURE
