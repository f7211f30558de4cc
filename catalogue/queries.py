from dataclasses import dataclass
from functools import lru_cache

from django.apps import apps

from campaigns.models import Campaign
from catalogue.models import Homebrew, RuleEntry, RuleKey
from catalogue.rules.book import Book
from catalogue.rules.entries import Rule
from catalogue.rules.facts import is_in_play
from catalogue.rules.wording import differences


def site_book() -> Book:
    return Book(entry.as_rule() for entry in RuleEntry.objects.defer("shipped"))


@lru_cache(maxsize=32)
def _cached_book(campaign_id: int, stamp: str) -> Book:
    return Book([*site_book(), *(each.as_rule() for each in Homebrew.objects.filter(campaign=campaign_id))])


def book_of(campaign: Campaign) -> Book:
    return _cached_book(campaign.pk, campaign.rules_stamp)


@lru_cache(maxsize=32)
def _narrowed(book: Book, games: tuple[str, ...]) -> Book:
    return Book(rule for rule in book if is_in_play(rule.kind, games))


def book_in_play(campaign: Campaign) -> Book:
    """Without the entries of side games that are off."""
    return _narrowed(book_of(campaign), tuple(campaign.side_games))


def is_in_use(key: str, campaign: Campaign | None = None) -> bool:
    """Whether a sheet or another entry names it, in this campaign or in any."""
    kind, _, slug = key.partition("/")
    within = {"campaign": campaign} if campaign else {}
    named_by = {"details__court": slug} if kind == "court" else {"details__requires": key}
    lookups = [Homebrew.objects.filter(**within, **named_by), RuleEntry.objects.filter(**named_by)]
    return any(rows.exists() for rows in lookups) or any(
        model._default_manager.filter(**within, **{field.name: key}).exists()
        for model in apps.get_models()
        for field in model._meta.fields
        if isinstance(field, RuleKey) or field.name == "choice"
    )


def keys_in_use(campaign: Campaign) -> set[str]:
    """Every entry that one of the campaign's sheets names."""
    return {
        key
        for model in apps.get_models()
        for field in model._meta.fields
        if isinstance(field, RuleKey) or field.name == "choice"
        for key in model._default_manager.filter(campaign=campaign).values_list(field.name, flat=True)
    }


@dataclass(frozen=True)
class PackPreview:
    added: list[Rule]
    changed: list[tuple[Rule, list[tuple[str, list[str], list[str]]]]]
    unchanged: int

    @property
    def rules(self) -> list[Rule]:
        return [*self.added, *(rule for rule, _ in self.changed)]


def preview_pack(rules: list[Rule], book: Book) -> PackPreview:
    added = [rule for rule in rules if rule.key not in book]
    changed = [(r, found) for r in rules if r.key in book and (found := differences(book[r.key], r))]
    return PackPreview(added, changed, len(rules) - len(added) - len(changed))
