"""Answers "what modifies this?" with a total and its lines."""

from collections import Counter
from collections.abc import Callable, Collection, Iterator
from dataclasses import dataclass, replace

from campaigns.rules.sums import Reason, Sum
from catalogue.rules.entries import Modifier, Rule
from catalogue.rules.vocabulary import REMINDER


@dataclass(frozen=True)
class Held:
    """An entry on a sheet, with whatever was chosen for it."""

    rule: Rule
    choice: str = ""


@dataclass(frozen=True)
class Offer:
    id: str
    label: str
    rule: Rule


def _no_counts(name: str) -> int:
    return 0


@dataclass(frozen=True)
class Modifiers:
    held: tuple[Held, ...] = ()
    count: Callable[[str], int] = _no_counts
    tags: frozenset[str] = frozenset()
    """The conditions that hold."""
    accepted: frozenset[str] = frozenset()
    """The offers that were ticked."""

    def holding(self, *held: Held) -> "Modifiers":
        return replace(self, held=self.held + held)

    def when(self, *tags: str) -> "Modifiers":
        return replace(self, tags=self.tags.union(filter(None, tags)))

    def accepting(self, offers: Collection[str]) -> "Modifiers":
        return replace(self, accepted=frozenset(offers))

    def counting(self, **counts: int) -> "Modifiers":
        return replace(self, count=lambda name: counts[name] if name in counts else self.count(name))

    def sum(self, target: str) -> Sum:
        amounts: Counter[str] = Counter()
        names: dict[str, str] = {}
        for held, modifier in self._applying(target):
            if not modifier.offer or _offer_id(held.rule, modifier) in self.accepted:
                amounts[held.rule.key] += modifier.amount * (self.count(modifier.per) if modifier.per else 1)
                names[held.rule.key] = held.rule.name
        return Sum(tuple(Reason(names[key], amount, key) for key, amount in amounts.items() if amount))

    def best_discount(self, target: str) -> Sum:
        return Sum(tuple(sorted(self.sum(target), key=lambda reason: reason.amount)[:1]))

    def offers(self, *targets: str) -> list[Offer]:
        found = (
            Offer(_offer_id(held.rule, modifier), modifier.offer, held.rule)
            for held, modifier in self._applying(*targets)
            if modifier.offer
        )
        return list({offer.id: offer for offer in found}.values())

    def reminders(self) -> list[Rule]:
        return list({held.rule.key: held.rule for held, _ in self._applying(REMINDER)}.values())

    def _applying(self, *targets: str) -> Iterator[tuple[Held, Modifier]]:
        for held in self.held:
            for modifier in held.rule.modifiers:
                if modifier.target in targets and all(
                    (held.choice if condition == "chosen" else condition) in self.tags
                    for condition in modifier.when
                ):
                    yield held, modifier


def _offer_id(rule: Rule, modifier: Modifier) -> str:
    """An entry's modifiers that share a label share a tick-box."""
    return f"{rule.key}#{[each.offer for each in rule.modifiers].index(modifier.offer)}"
