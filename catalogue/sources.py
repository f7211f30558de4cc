"""What links and search know of in this app."""

from collections.abc import Iterator
from functools import partial

from django.urls import reverse

from campaigns.models import Member
from campaigns.registry import ListSource, ModelSource, SearchItem
from catalogue.queries import book_in_play
from catalogue.rules.entries import KINDS, Rule, split_row
from catalogue.rules.references import is_for_inspiration


def _text(rule: Rule) -> str:
    return " · ".join([rule.summary, *(split_row(row)[0] for row in rule.details.rows)])


def _rules(viewer: Member) -> Iterator[SearchItem]:
    book = book_in_play(viewer.campaign)
    for kind in KINDS:
        for rule in book.of(kind):
            if is_for_inspiration(rule):
                # Their thousand rows would match almost any search. The reference's own finds them by name.
                continue
            url = partial(reverse, "rule", args=[viewer.campaign.slug, rule.kind, rule.slug])
            yield SearchItem(rule.key, rule.name, url, partial(_text, rule), rule.also, opens_aside=True)


SOURCES: list[ModelSource | ListSource] = [ListSource(heading="Rules", label="rule", rank=90, items=_rules)]
