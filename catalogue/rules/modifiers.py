"""Answers "what modifies this?" with a total and its lines."""

from collections import Counter
from collections.abc import Callable, Collection, Iterator, Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property
from itertools import groupby, repeat
from typing import Literal

from campaigns.rules.sums import Reason, Sum
from catalogue.rules.conditions import OUTCOMES, STATES, Condition, Count
from catalogue.rules.entries import Modifier, Rule
from catalogue.rules.targets import Target


@dataclass(frozen=True)
class Held:
    """An entry on a sheet, with whatever was chosen for it."""

    rule: Rule
    choice: str = ""
    owner: str = ""
    """The princess or subject group that holds it, when it acts on someone else."""
    counts: Mapping[Count, int] = field(default_factory=dict)
    conditions: Collection[Condition] = ()
    """Counts and conditions that are its holder's own."""
    lent: bool = False
    """It belongs to another princess, so only its shared modifiers count."""

    @property
    def name(self) -> str:
        return f"{self.rule.name} ({self.owner})" if self.owner else self.rule.name

    def offer_id(self, modifier: Modifier) -> str:
        """An entry's modifiers that share a label share a tick-box."""
        place = [each.offer for each in self.rule.modifiers].index(modifier.offer)
        return f"{self.rule.key}#{place}{self.choice}{self.owner}"


@dataclass(frozen=True)
class Offer:
    id: str
    label: str
    held: Held
    once: str = ""
    alone: bool = False


def _no_counts(name: Count) -> int:
    return 0


@dataclass(frozen=True)
class Modifiers:
    held: tuple[Held, ...] = ()
    count: Callable[[Count], int] = _no_counts
    tags: frozenset[str] = frozenset()
    """The conditions that hold, and the choices that are concerned. A roll stores these."""
    accepted: frozenset[str] = frozenset()
    """The offers that were ticked."""
    spent: tuple[str, ...] = ()
    """An entry's key for each time that its limited offer has been used."""
    barred: frozenset[str] = frozenset()
    """The offers that cannot be taken."""

    def holding(self, *held: Held) -> "Modifiers":
        return replace(self, held=self.held + held)

    def only(self, *held: Held) -> "Modifiers":
        return replace(self, held=held)

    def when(self, *conditions: Condition) -> "Modifiers":
        return replace(self, tags=self.tags.union(conditions))

    def when_true(self, conditions: Mapping[Condition, object]) -> "Modifiers":
        """With those of the conditions that hold."""
        return self.when(*(condition for condition, holds in conditions.items() if holds))

    def concerning(self, *choices: str) -> "Modifiers":
        """Meets `Condition.CHOSEN` for an entry that was taken with one of these: a princess, say."""
        return replace(self, tags=self.tags.union(choice for choice in choices if choice))

    def as_rolled(self, stored_tags: Collection[str]) -> "Modifiers":
        """With all that held for a roll that is already made."""
        return replace(self, tags=self.tags.union(stored_tags))

    def meets(self, condition: Condition) -> bool:
        return condition in self.tags

    def counting(self, counts: Mapping[Count, int]) -> "Modifiers":
        return replace(self, count=lambda name: counts[name] if name in counts else self.count(name))

    def accepting(self, offers: Collection[str]) -> "Modifiers":
        """With these offers ticked. Of an entry's offers that do not stack, only the last counts."""
        if not offers:
            return replace(self, accepted=frozenset())
        ticked = {}
        for held in self.held:
            for modifier in held.rule.modifiers:
                if not modifier.offer:
                    continue
                offer_id = held.offer_id(modifier)
                if offer_id in offers:
                    slot = held.rule.key if modifier.alone else offer_id
                    ticked[slot] = offer_id
        return replace(self, accepted=frozenset(ticked.values()))

    def barring(self, is_barred: Callable[[Modifier], object]) -> "Modifiers":
        """Without each offer that has such a modifier."""
        barred = {
            held.offer_id(modifier)
            for held, _ in self._held_with_copies
            for modifier in held.rule.modifiers
            if modifier.offer and is_barred(modifier)
        }
        return replace(self, barred=self.barred | barred)

    def lines(self, target: Target) -> list[Reason]:
        """One for each entry that applies, even if it comes to nothing."""
        amounts: Counter[tuple[str, str]] = Counter()
        for held, modifier in self._applying(target):
            amounts[held.name, held.rule.key] += modifier.amount * self._times(held, modifier.per)
        return [Reason(name, amount, key) for (name, key), amount in amounts.items()]

    def sum(self, target: Target) -> Sum:
        return Sum(tuple(line for line in self.lines(target) if line.amount))

    def grants(self, target: Target) -> bool:
        return self.sum(target).total > 0

    def best_discount(self, target: Target) -> Sum:
        """Only the line that lowers it most."""
        lowest_first = sorted(self.sum(target), key=lambda reason: reason.amount)
        return Sum(tuple(lowest_first[:1]))

    def offers(self, *targets: Target) -> list[Offer]:
        """Those that apply, or may once the dice are read."""
        found = {}
        for held, modifier in self._possible(targets, assumed=OUTCOMES):
            if modifier.offer:
                label = modifier.offer.replace("{choice}", held.choice)
                offer = Offer(held.offer_id(modifier), label, held, modifier.once, modifier.alone)
                found[offer.id] = offer
        return list(found.values())

    def reminders(self) -> list[Rule]:
        return list({held.rule.key: held.rule for held, _ in self._applying(Target.REMINDER)}.values())

    def objection(self) -> str:
        names = dict.fromkeys(held.name for held, _ in self._applying(Target.BLOCKED))
        return f"That is ruled out by {' and '.join(names)}." if names else ""

    def _times(self, held: Held, per: Count | Literal[""]) -> int:
        if not per:
            return 1
        if per in held.counts:
            return held.counts[per]
        return self.count(per)

    def _holds(self, condition: Condition, held: Held) -> bool:
        if condition in STATES:
            count, least = STATES[condition]
            return self.count(count) >= least
        if condition is Condition.CHOSEN:
            return held.choice in self.tags
        return condition in self.tags or condition in held.conditions

    def _is_used_up(self, held: Held) -> bool:
        """Each copy of an entry gives one use."""
        copies = [each for each in self.held if each.rule is held.rule]
        return self.spent.count(held.rule.key) >= len(copies)

    @cached_property
    def _held_with_copies(self) -> list[tuple[Held, int]]:
        """An old kingdom holds hundreds of copies of a few entries, and each need be judged only once."""
        runs = (list(run) for _, run in groupby(self.held, id))
        return [(run[0], len(run)) for run in runs]

    def _possible(
        self, targets: Collection[Target], assumed: Collection[Condition] = ()
    ) -> Iterator[tuple[Held, Modifier]]:
        """The modifiers whose conditions hold, whether or not an offer among them is ticked."""
        for held, copies in self._held_with_copies:
            for modifier in held.rule.modifiers:
                if modifier.target in targets and self._could_apply(held, modifier, assumed):
                    yield from repeat((held, modifier), copies)

    def _could_apply(self, held: Held, modifier: Modifier, assumed: Collection[Condition]) -> bool:
        if held.lent and not modifier.shared:
            return False
        if self.barred and modifier.offer and held.offer_id(modifier) in self.barred:
            return False
        if not all(each in assumed or self._holds(each, held) for each in modifier.when):
            return False
        if any(self._holds(each, held) for each in modifier.unless):
            return False
        return not (modifier.once and self._is_used_up(held))

    def _applying(self, target: Target) -> Iterator[tuple[Held, Modifier]]:
        counted: list[tuple[str, Modifier]] = []
        for held, modifier in self._possible((target,)):
            if modifier.offer and held.offer_id(modifier) not in self.accepted:
                continue
            if modifier.alone or modifier.once:
                if (held.rule.key, modifier) in counted:
                    continue
                counted.append((held.rule.key, modifier))
            yield held, modifier
