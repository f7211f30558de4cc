"""One search over the campaign, its chronicle and the rules, as one viewer may read them."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import islice

from django.db.models import OuterRef, Subquery
from django.urls import reverse

from campaigns.access import visible
from campaigns.models import Entry, Member
from campaigns.queries import author_of
from campaigns.registry import SearchItem
from campaigns.rules.audience import EVERYONE
from campaigns.rules.snippets import Marked, snippet
from campaigns.rules.text import fold
from campaigns.search_items import items_of, ranked_sources

CHRONICLE = "Chronicle"
HITS_PER_GROUP = 6
"""When every group is searched."""
PAGE_SIZE = 40
"""When one group is searched alone."""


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
    if only:
        start = (page - 1) * PAGE_SIZE
        size = PAGE_SIZE
    else:
        start = 0
        size = HITS_PER_GROUP
    groups = []
    for heading, items in _matching_items(viewer, words, only).items():
        items.sort(key=lambda item: _rank(item, words))
        hits = [_hit(item, words) for item in items[start : start + size]]
        groups.append(Group(heading, hits, has_more=len(items) > start + size))
    if only in ("", CHRONICLE):
        groups.append(_chronicle(viewer, words, start, size))
    return [group for group in groups if group.hits]


def _matching_items(viewer: Member, words: list[str], only: str) -> dict[str, list[SearchItem]]:
    """By heading."""
    found: dict[str, list[SearchItem]] = {}
    for source in ranked_sources():
        if only not in ("", source.heading):
            continue
        matches = found.setdefault(source.heading, [])
        for item in items_of(viewer, source):
            if _holds("\n".join([item.name, *item.also, item.text()]), words):
                matches.append(item)
    return found


def _rank(item: SearchItem, words: list[str]) -> int:
    """An exact name comes first, then a name that holds every word, then the rest."""
    if fold(item.name).split() == words:
        return 0
    if _holds(item.name, words):
        return 1
    return 2


def _holds(text: str, words: Sequence[str]) -> bool:
    folded = fold(text)
    return all(word in folded for word in words)


def _hit(item: SearchItem, words: Sequence[str]) -> Hit:
    return Hit(
        name=snippet(item.name, words, len(item.name)),
        url=item.url(),
        text=snippet(item.text(), words),
        is_secret=item.is_secret,
        opens_aside=item.opens_aside,
    )


def _matching_entries(viewer: Member, words: Sequence[str]) -> Iterator[tuple[int, str]]:
    """The primary key and the readable text of each, newest first."""
    candidates = visible(viewer, Entry)
    for word in words:
        candidates = candidates.filter(folded__contains=word)
    # The column holds every line, so what it finds is checked against those that this viewer may read.
    for pk, lines in candidates.order_by("-pk").values_list("pk", "lines").iterator(200):
        text = " · ".join(line["text"] for line in lines if viewer.sees(line["audience"]))
        if _holds(text, words):
            yield pk, text


def _chronicle(viewer: Member, words: Sequence[str], start: int, size: int) -> Group:
    # One more than fits, which tells whether there are more.
    matches = list(islice(_matching_entries(viewer, words), start, start + size + 1))
    texts = dict(matches[:size])
    entries = visible(viewer, Entry)
    next_newer = Subquery(entries.filter(pk__gt=OuterRef("pk")).order_by("pk").values("ref")[:1])
    shown = entries.filter(pk__in=texts).select_related("actor").defer("undo_data", "news")
    hits = [
        Hit(
            name=[(f"Game session {entry.game_session} · {author_of(viewer, entry)}", False)],
            url=_page_starting_with(viewer, entry.ref, entry.newer_ref),
            text=snippet(texts[entry.pk], words),
            is_secret=entry.audience != EVERYONE,
            is_undone=entry.undone,
        )
        for entry in shown.annotate(newer_ref=next_newer).order_by("-pk")
    ]
    return Group(CHRONICLE, hits, has_more=len(matches) > size)


def _page_starting_with(viewer: Member, ref: str, newer_ref: str | None) -> str:
    """A page of the chronicle is named for the entry just newer than its first."""
    slug = viewer.campaign.slug
    if newer_ref:
        return reverse("older_chronicle", args=[slug, newer_ref], fragment=f"entry-{ref}")
    return reverse("chronicle", args=[slug], fragment=f"entry-{ref}")
