"""Numbers that explain themselves."""

from collections.abc import Iterator
from dataclasses import dataclass


@dataclass(frozen=True)
class Reason:
    label: str
    amount: int
    rule: str = ""
    """The key of the catalogue entry behind it, if any."""


@dataclass(frozen=True)
class Sum:
    reasons: tuple[Reason, ...] = ()

    @classmethod
    def of(cls, label: str, amount: int, rule: str = "") -> "Sum":
        """A starting line, shown even when it is zero."""
        return cls((Reason(label, amount, rule),))

    @property
    def total(self) -> int:
        return sum(reason.amount for reason in self.reasons)

    def __iter__(self) -> Iterator[Reason]:
        return iter(self.reasons)

    def __add__(self, other: "Sum") -> "Sum":
        return Sum(self.reasons + other.reasons)

    def __neg__(self) -> "Sum":
        return Sum(tuple(Reason(each.label, -each.amount, each.rule) for each in self.reasons))

    def plus(self, label: str, amount: int, rule: str = "") -> "Sum":
        """With one more line, unless its amount is zero."""
        if not amount:
            return self
        return self + Sum.of(label, int(amount), rule)

    def at_least(self, floor: int, label: str = "") -> "Sum":
        return self.plus(label or f"Never below {floor}", max(0, floor - self.total))

    def at_most(self, ceiling: int, label: str = "") -> "Sum":
        return self.plus(label or f"Never above {ceiling}", min(0, ceiling - self.total))


def signed(amount: int) -> str:
    return f"{amount:+d}".replace("-", "−") if amount else "0"


def counted(amount: int, noun: str, plural: str = "") -> str:
    if amount == 1:
        return f"1 {noun}"
    return f"{amount} {plural or noun + 's'}"
