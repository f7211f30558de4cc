"""One search over the campaign, its chronicle and the rules, as one viewer may read them."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import islice

from django.db.models import F, OuterRef, Subquery, Value
from django.db.models.functions import StrIndex
from django.db.models.lookups import GreaterThan
from django.urls import reverse

from campaigns.access import visible
from campaigns.models import Entry, JournalEntry, Member
from campaigns.queries import author_of
from campaigns.registry import ListSource, ModelSource, SearchItem
from campaigns.rules.audience import EVERYONE
from campaigns.rules.snippets import Marked, snippet
from campaigns.rules.text import fold
from campaigns.rules.word_index import excerpt
from campaigns.search_items import items_of, ranked_sources
from campaigns.sources import JOURNAL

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
    for heading, sources in _sources_by_heading().items():
        if only not in ("", heading):
            continue
        if heading == JOURNAL:
            groups.append(_journal(viewer, words, start, size))
            continue
        items = [item for source in sources for item in items_of(viewer, source) if _matches(item, words)]
        items.sort(key=lambda item: _rank(item.name, words))
        hits = [_hit(item, words) for item in items[start : start + size]]
        groups.append(Group(heading, hits, has_more=len(items) > start + size))
    if only in ("", CHRONICLE):
        groups.append(_chronicle(viewer, words, start, size))
    return [group for group in groups if group.hits]


def _sources_by_heading() -> dict[str, list[ModelSource | ListSource]]:
    found: dict[str, list[ModelSource | ListSource]] = {}
    for source in ranked_sources():
        found.setdefault(source.heading, []).append(source)
    return found


def _matches(item: SearchItem, words: Sequence[str]) -> bool:
    return _holds("\n".join([item.name, *item.also, item.text()]), words)


def _rank(name: str, words: list[str]) -> int:
    """An exact name comes first, then a name that holds every word, then the rest."""
    if fold(name).split() == words:
        return 0
    if _holds(name, words):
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


def _journal(viewer: Member, words: list[str], start: int, size: int) -> Group:
    """A journal can be as long as a shelf of novels, so only the entries that are shown are read."""
    entries = visible(viewer, JournalEntry)
    matching = entries
    for word in words:
        # On text this long, Postgres finds a position several times as fast as it matches a LIKE.
        matching = matching.filter(GreaterThan(StrIndex("index__words", Value(word)), 0))
    names = dict(matching.order_by("-pk").values_list("pk", "name"))
    shown = sorted(names, key=lambda pk: _rank(names[pk], words))[start : start + size]
    rows = entries.filter(pk__in=shown).annotate(words=F("index__words")).defer("links", "properties")
    hits = [
        Hit(
            name=snippet(entry.name, words, len(entry.name)),
            url=entry.get_absolute_url(),
            text=snippet(excerpt(entry.words, entry.short_facts, entry.text, words), words),
            is_secret=entry.is_secret,
        )
        for entry in sorted(rows, key=lambda entry: shown.index(entry.pk))
    ]
    return Group(JOURNAL, hits, has_more=len(names) > start + size)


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
