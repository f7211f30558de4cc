"""One search over the campaign, its chronicle and the rules, as one viewer may read them."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import islice

from django.db.models import OuterRef, Subquery
from django.urls import reverse

from campaigns.access import visible
from campaigns.models import Entry, Member
from campaigns.registry import SearchItem
from campaigns.rules.audience import EVERYONE
from campaigns.rules.snippets import Marked, snippet
from campaigns.rules.text import fold
from campaigns.search_items import items_of, ranked_sources

CHRONICLE = "Chronicle"
FEW = 6
"""Of each kind, among all kinds."""
PAGE_SIZE = 40
"""Of one kind alone."""


@dataclass(frozen=True)
class Hit:
    name: Marked
    url: str
    text: Marked
    is_secret: bool
    opens_aside: bool = False
    is_undone: bool = False


@dataclass(frozen=True)
class Group:
    heading: str
    hits: list[Hit]
    has_more: bool


def search(viewer: Member, query: str, only: str = "", page: int = 1) -> list[Group]:
    """What holds every word. With `only`, one page of the group that has that heading."""
    words = list(dict.fromkeys(fold(query.replace("\0", " ")).split()))
    if not words:
        return []
    start, size = ((page - 1) * PAGE_SIZE, PAGE_SIZE) if only else (0, FEW)
    found: dict[str, list[SearchItem]] = {}
    for source in ranked_sources():
        if only in ("", source.heading):
            matches = (thing for thing in items_of(viewer, source) if _holds(_all_of(thing), words))
            found.setdefault(source.heading, []).extend(matches)
    groups = []
    for heading, things in found.items():
        things.sort(key=lambda thing: (fold(thing.name).split() != words, not _holds(thing.name, words)))
        hits = [_hit(thing, words) for thing in things[start : start + size]]
        groups.append(Group(heading, hits, len(things) > start + size))
    if only in ("", CHRONICLE):
        groups.append(_chronicle(viewer, words, start, size))
    return [group for group in groups if group.hits]


def _all_of(thing: SearchItem) -> str:
    return "\n".join([thing.name, *thing.also, thing.text()])


def _holds(text: str, words: Sequence[str]) -> bool:
    folded = fold(text)
    return all(word in folded for word in words)


def _hit(thing: SearchItem, words: Sequence[str]) -> Hit:
    name = snippet(thing.name, words, len(thing.name))
    return Hit(name, thing.url(), snippet(thing.text(), words), thing.is_secret, thing.opens_aside)


def _chronicle(viewer: Member, words: Sequence[str], start: int, size: int) -> Group:
    entries = candidates = visible(viewer, Entry)
    for word in words:
        candidates = candidates.filter(folded__contains=word)
    # The column holds every line, so what it finds is checked against those that this viewer may read.
    readable = (
        (pk, " · ".join(line["text"] for line in lines if viewer.sees(line["audience"])))
        for pk, lines in candidates.order_by("-pk").values_list("pk", "lines").iterator(200)
    )
    matches = list(islice((each for each in readable if _holds(each[1], words)), start, start + size + 1))
    texts = dict(matches[:size])
    # The page of the chronicle that starts with an entry is the one before the entry after it.
    newer = Subquery(entries.filter(pk__gt=OuterRef("pk")).order_by("pk").values("ref")[:1])
    shown = (
        entries.filter(pk__in=texts).select_related("actor").defer("undo_data", "news").annotate(newer=newer)
    )
    hits = [
        Hit(
            [(f"Game session {entry.game_session} · {entry.actor.name}", False)],
            _page_from(viewer, entry.ref, entry.newer),
            snippet(texts[entry.pk], words),
            entry.audience != EVERYONE,
            is_undone=entry.undone,
        )
        for entry in shown.order_by("-pk")
    ]
    return Group(CHRONICLE, hits, len(matches) > size)


def _page_from(viewer: Member, ref: str, newer: str | None) -> str:
    name, args = ("older_chronicle", [newer]) if newer else ("chronicle", [])
    return reverse(name, args=[viewer.campaign.slug, *args], fragment=f"entry-{ref}")
