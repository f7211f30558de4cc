from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import cached_property

from campaigns.rules.text import fold
from catalogue.rules.entries import KINDS, Rule, split_row


@dataclass(frozen=True)
class Row:
    number: int
    text: str
    effect: str = ""


class Book:
    """The rule entries in force. Of two with the same key, the later one counts."""

    def __init__(self, rules: Iterable[Rule]) -> None:
        self._rules = {rule.key: rule for rule in rules}
        self._by_kind = {kind: [r for r in self._rules.values() if r.kind == kind] for kind in KINDS}

    def __contains__(self, key: object) -> bool:
        return key in self._rules

    def __getitem__(self, key: str) -> Rule:
        """A sheet still opens when an entry that it names has gone."""
        if rule := self._rules.get(key):
            return rule
        kind, _, slug = key.partition("/")
        name = slug.replace("-", " ").title()
        return Rule.model_construct(kind=kind, slug=slug, name=name, summary="No summary yet.", retired=True)

    def __iter__(self) -> Iterator[Rule]:
        return iter(self._rules.values())

    def choice_name(self, choice: str) -> str:
        """How something that was chosen with an entry reads."""
        return self[choice].name if choice in self else choice[:1].upper() + choice[1:]

    @cached_property
    def _searchable(self) -> list[tuple[Rule, str, str]]:
        return [
            (rule, fold(" ".join([rule.name, rule.details.code, *rule.also])), fold(rule.summary))
            for rule in self
        ]

    def search(self, query: str) -> list[Rule]:
        """Entries that hold every word. Those that have them in a name come first."""
        words = fold(query).split()
        found = [
            ((fold(rule.name).split() != words, not all(word in names for word in words)), rule)
            for rule, names, summary in self._searchable
            if words and not rule.retired and all(word in names or word in summary for word in words)
        ]
        return [rule for _, rule in sorted(found, key=lambda pair: pair[0])]

    def of(self, kind: str, retired_too: bool = False) -> list[Rule]:
        return [rule for rule in self._by_kind[kind] if retired_too or not rule.retired]

    def rows(self, table: str) -> list[Row]:
        texts = self[f"table/{table}"].details.rows or ("The GM decides.",)
        return [Row(number, *split_row(text)) for number, text in enumerate(texts, 1)]

    def row(self, table: str, number: int) -> Row:
        """Numbers off either end read that end's row."""
        rows = self.rows(table)
        return rows[max(1, min(len(rows), number)) - 1]
