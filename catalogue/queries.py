from functools import lru_cache

from campaigns.models import Campaign
from catalogue.models import RuleEntry
from catalogue.rules.book import Book


def site_book() -> Book:
    return Book(entry.as_rule() for entry in RuleEntry.objects.defer("shipped"))


@lru_cache(maxsize=32)
def _cached_book(campaign_id: int, stamp: str) -> Book:
    return site_book()


def book_of(campaign: Campaign) -> Book:
    return _cached_book(campaign.pk, campaign.rules_stamp)
