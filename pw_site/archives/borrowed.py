"""The rule entries that travel with a file, since the other site may lack them."""

import json
import re
from collections.abc import Iterable
from dataclasses import dataclass

from campaigns.engine.refusals import digest
from catalogue.models import RuleEntry
from catalogue.rules.book import Book
from catalogue.rules.entries import Rule
from catalogue.rules.references import tables_named
from pw_site.archives.documents import Record
from pw_site.archives.records import blaming

_KEY = re.compile(r'"([a-z]+/[a-z0-9-]+)"')


@dataclass(frozen=True)
class Borrowed:
    rule: Rule
    is_shipped: bool
    """Exactly as some release shipped it, so the other site's own version is as good."""

    def as_record(self) -> Record:
        return {**self.rule.as_data(), "shipped": self.is_shipped}


def ref_for(key: str) -> str:
    """Marks homebrew that was another site's entry, so that the next export says so again."""
    return digest("borrowed", key)[:12]


def needed(content: object, book: Book) -> list[Rule]:
    """The entries that it names anywhere, and those that they name."""
    waiting = set(_KEY.findall(json.dumps(content)))
    found = {}
    while waiting:
        key = waiting.pop()
        if key in book and key not in found:
            found[key] = rule = book[key]
            waiting |= {rule.details.requires, f"court/{rule.details.court}", *tables_named(rule)}
    return [found[key] for key in sorted(found)]


def as_records(rules: Iterable[Rule]) -> list[Record]:
    shipped = {entry.key: entry.shipped for entry in RuleEntry.objects.only("kind", "slug", "shipped")}
    return [Borrowed(rule, shipped.get(rule.key) == rule.as_data()).as_record() for rule in rules]


def read(records: list[Record]) -> list[Borrowed]:
    found: dict[str, Borrowed] = {}
    for number, record in enumerate(records, 1):
        with blaming(f"rule entry {number}"):
            rule = Rule.model_validate({name: value for name, value in record.items() if name != "shipped"})
            if rule.key in found:
                raise ValueError(f"{rule.key} is given twice.")
            found[rule.key] = Borrowed(rule, record.get("shipped") is True)
    return list(found.values())
