import json
from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache

from django.apps import apps
from django.db.models import Model

from campaigns.models import Campaign
from campaigns.models.deleted import DeletedRow
from catalogue.models import CONTENT, Homebrew, RuleEntry, RuleKey
from catalogue.rules.book import Book
from catalogue.rules.entries import FIXED_KINDS, KINDS, Rule
from catalogue.rules.facts import is_in_play
from catalogue.rules.slugs import keys_apart, rekeyed
from catalogue.rules.wording import Difference, differences

BOOKS_KEPT = 500
"""More campaigns than a process can serve at once. A book shares the site's entries, so it is small."""


@lru_cache(maxsize=2)
def _parsed(entries: str) -> Book:
    return Book(Rule.model_validate(each) for each in json.loads(entries))


def site_book() -> Book:
    """The table is read each time, and parsed only if it has changed."""
    return _parsed(json.dumps(list(RuleEntry.objects.values(*CONTENT))))


@lru_cache(maxsize=BOOKS_KEPT)
def _cached_book(campaign_id: int, stamp: str) -> Book:
    """`stamp` is only the cache's key. It is replaced whenever an entry changes."""
    homebrew = [entry.as_rule() for entry in Homebrew.objects.filter(campaign=campaign_id)]
    return Book([*site_book(), *homebrew]) if homebrew else site_book()


def book_of(campaign: Campaign) -> Book:
    return _cached_book(campaign.pk, campaign.rules_stamp)


@lru_cache(maxsize=BOOKS_KEPT)
def _narrowed(book: Book, games: tuple[str, ...]) -> Book:
    return Book(rule for rule in book if is_in_play(rule.kind, games))


def book_in_play(campaign: Campaign) -> Book:
    """Without the entries of side games that are off."""
    return _narrowed(book_of(campaign), tuple(campaign.side_games))


def homebrew_kinds(campaign: Campaign) -> dict[str, str]:
    """The kinds of entry that a GM can add to, each with its heading."""
    games = tuple(campaign.side_games)
    return {
        kind: title for kind, title in KINDS.items() if kind not in FIXED_KINDS and is_in_play(kind, games)
    }


def _columns_that_name_entries() -> Iterator[tuple[type[Model], str]]:
    for model in apps.get_models():
        for field in model._meta.fields:
            # What is chosen with an entry can be another entry: a court, say.
            if isinstance(field, RuleKey) or field.name == "choice":
                yield model, field.name


def is_in_use(key: str, campaign: Campaign | None = None) -> bool:
    """Whether a sheet or another entry names it, in this campaign or in any. Deleted sheets count."""
    kind, _, slug = key.partition("/")
    within = {"campaign": campaign} if campaign else {}
    named_by = {"details__court": slug} if kind == "court" else {"details__requires": key}
    if Homebrew.objects.filter(**within, **named_by).exists():
        return True
    if RuleEntry.objects.filter(**named_by).exists():
        return True
    for model in apps.get_models():
        if issubclass(model, DeletedRow):
            deleted = model._default_manager.filter(**within, stowed__icontains=f'"{key}"')
            if deleted.exists():
                return True
    return any(
        model._default_manager.filter(**within, **{column: key}).exists()
        for model, column in _columns_that_name_entries()
    )


def keys_in_use(campaign: Campaign) -> set[str]:
    """Every entry that one of the campaign's sheets names."""
    keys: set[str] = set()
    for model, column in _columns_that_name_entries():
        keys.update(model._default_manager.filter(campaign=campaign).values_list(column, flat=True))
    return keys


@dataclass(frozen=True)
class PackPreview:
    added: list[Rule]
    changed: list[tuple[Rule, list[Difference]]]
    unchanged: int

    @property
    def rules(self) -> list[Rule]:
        return [*self.added, *(rule for rule, _ in self.changed)]


def preview_pack(rules: list[Rule], book: Book) -> PackPreview:
    added = []
    changed = []
    keys = keys_apart(rules, book)
    for arriving in rules:
        rule = rekeyed(arriving, keys)
        if rule.key not in book:
            added.append(rule)
            continue
        found = differences(book[rule.key], rule)
        if found:
            changed.append((rule, found))
    return PackPreview(added, changed, unchanged=len(rules) - len(added) - len(changed))
