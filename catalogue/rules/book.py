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
        self._by_kind = {kind: [rule for rule in self if rule.kind == kind] for kind in KINDS}

    def __contains__(self, key: object) -> bool:
        return key in self._rules

    def __getitem__(self, key: str) -> Rule:
        """A sheet still opens when an entry that it names has gone."""
        if key in self._rules:
            return self._rules[key]
        kind, _, slug = key.partition("/")
        name = slug.replace("-", " ").title()
        return Rule.model_construct(kind=kind, slug=slug, name=name, summary="No summary yet.", retired=True)

    def __iter__(self) -> Iterator[Rule]:
        return iter(self._rules.values())

    def choice_name(self, choice: str) -> str:
        """How something that was chosen with an entry reads."""
        if choice in self:
            return self[choice].name
        return choice[:1].upper() + choice[1:]

    @cached_property
    def _searchable(self) -> list[tuple[Rule, str, str]]:
        """Each entry, with its names and its summary folded."""
        return [
            (rule, fold(" ".join([rule.name, rule.details.code, *rule.also])), fold(rule.summary))
            for rule in self
        ]

    def search(self, query: str) -> list[Rule]:
        """Entries that hold every word. Those that have them in a name come first."""
        words = fold(query).split()
        if not words:
            return []
        exact = []
        by_name = []
        by_summary = []
        for rule, names, summary in self._searchable:
            if rule.retired or not all(word in names or word in summary for word in words):
                continue
            if fold(rule.name).split() == words:
                exact.append(rule)
            elif all(word in names for word in words):
                by_name.append(rule)
            else:
                by_summary.append(rule)
        return exact + by_name + by_summary

    def of(self, kind: str, retired_too: bool = False) -> list[Rule]:
        return [rule for rule in self._by_kind[kind] if retired_too or not rule.retired]

    def rows(self, table: str) -> list[Row]:
        texts = self[f"table/{table}"].details.rows or ("The GM decides.",)
        return [Row(number, *split_row(text)) for number, text in enumerate(texts, 1)]

    def row(self, table: str, number: int) -> Row:
        """Numbers off either end read that end's row."""
        rows = self.rows(table)
        return rows[max(1, min(len(rows), number)) - 1]
