"""Where `[[links]]` lead. Only what the viewer may see is looked at, so a secret is the same as nothing."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property

from django.db.models import TextField, Value

from campaigns import registry
from campaigns.access import visible
from campaigns.models import CampaignRow, FormerName, JournalEntry, Member, Tie
from campaigns.reads import read_once
from campaigns.registry import ListSource, ModelSource, SearchItem
from campaigns.rules.audience import EVERYONE
from campaigns.rules.link_targets import readings
from campaigns.rules.markup import names_in_brackets
from campaigns.rules.text import fold_name
from campaigns.search_items import is_on, items_of, key_of, ranked_sources


def _spellings(label: str, name: str) -> tuple[str, str]:
    """The two ways to link to it: `[[Wren]]` and `[[princess: Wren]]`."""
    folded = fold_name(name)
    return folded, f"{label}: {folded}"


def linked_topics() -> str:
    """What a region lists if it draws links, since they can lead to rows of any app."""
    linked = (each for each in ranked_sources() if each.label and isinstance(each, ModelSource))
    # A public tie can bring a faction into sight.
    return " ".join(sorted({Tie.topic, *(source.model.topic for source in linked)}))


@dataclass
class _SourceItems:
    label: str
    items: list[SearchItem]

    @cached_property
    def by_key(self) -> dict[str, SearchItem]:
        return {item.key: item for item in self.items}

    @cached_property
    def by_name(self) -> dict[str, SearchItem]:
        found: dict[str, SearchItem] = {}
        for item in sorted(self.items, key=lambda each: each.is_secret):
            for spelling in _spellings(self.label, item.name):
                found.setdefault(spelling, item)
        return found


class LinkDirectory:
    """Everything that one viewer can link to. Each source is read when it is first needed."""

    def __init__(self, viewer: Member) -> None:
        self.viewer = viewer
        self._sources = [source for source in ranked_sources() if source.label]
        self._read: dict[int, _SourceItems] = {}
        self._names: dict[int, set[str]] = {}

    def _items_of(self, source: ModelSource | ListSource) -> _SourceItems:
        if id(source) not in self._read:
            items = list(items_of(self.viewer, source, names_only=True))
            self._read[id(source)] = _SourceItems(source.label, items)
        return self._read[id(source)]

    @cached_property
    def _by_key(self) -> dict[str, tuple[str, SearchItem]]:
        """Each item, with its source's label."""
        return {
            item.key: (source.label, item)
            for source in self._sources
            for item in self._items_of(source).items
        }

    @cached_property
    def _by_name(self) -> dict[str, SearchItem]:
        """The first to claim a name keeps it: current names, then former ones, then other names."""
        found: dict[str, SearchItem] = {}

        def claim(label: str, item: SearchItem, name: str) -> None:
            for spelling in _spellings(label, name):
                found.setdefault(spelling, item)

        # Public items win a shared name, so that a GM's link leads where the players' does.
        public_first = sorted(self._by_key.values(), key=lambda pair: pair[1].is_secret)
        for label, item in public_first:
            claim(label, item, item.name)
        for key, name in visible(self.viewer, FormerName).order_by("-pk").values_list("key", "name"):
            if key in self._by_key:
                label, item = self._by_key[key]
                claim(label, item, name)
        for label, item in public_first:
            for name in item.also:
                claim(label, item, name)
        return found

    def follow(self, name: str, meant: str = "") -> SearchItem | None:
        """What the link meant when it was written, or else what the folded name means now."""
        return self._with_key(meant) or self._with_name(name)

    def _with_key(self, key: str) -> SearchItem | None:
        if not key:
            return None
        for source in self._sources:
            if item := self._items_of(source).by_key.get(key):
                return item
        return None

    def _with_name(self, name: str) -> SearchItem | None:
        # A present name outranks any other, and a public item a secret one. So the first public item that
        # has this name settles it, and the later sources need no reading.
        secret = None
        for source in self._sources:
            item = self._items_of(source).by_name.get(name) if self._may_have(source, name) else None
            if item and not item.is_secret:
                return item
            secret = secret or item
        if secret:
            return secret
        return next((self._by_name[each] for each in readings(name) if each in self._by_name), None)

    def _may_have(self, source: ModelSource | ListSource, name: str) -> bool:
        if not isinstance(source, ModelSource) or not source.name_column:
            return True
        if id(source) not in self._names:
            rows = visible(self.viewer, source.model).filter(**source.only).order_by()
            names = rows.values_list(source.name_column, flat=True).distinct()
            self._names[id(source)] = {each for name in names for each in _spellings(source.label, name)}
        return name in self._names[id(source)]

    def everything(self) -> list[tuple[str, SearchItem]]:
        """Each item with its source's label, in the order of the sources' ranks."""
        return list(self._by_key.values())

    def key_for(self, name: str, meant: str = "") -> str:
        """The key of what the link leads to. It is empty if the link leads nowhere."""
        item = self.follow(name, meant)
        return item.key if item else ""

    def pin(self, names: Iterable[str], pinned: dict[str, str]) -> dict[str, str]:
        """An entry's `links`. Those that it had keep their meaning, even if this viewer cannot see it."""
        return {name: pinned.get(name) or self.key_for(name) for name in sorted(names)}


@read_once
def directory_of(viewer: Member) -> LinkDirectory:
    """One for the whole request, however many texts it draws."""
    return LinkDirectory(viewer)


@dataclass(frozen=True)
class Mention:
    """A journal entry, or something with notes, that links to a row."""

    name: str
    url: str
    is_secret: bool

    def get_absolute_url(self) -> str:
        return self.url


def mention_topics() -> str:
    """What a region lists if it shows `mentions`."""
    with_notes = {source.model.topic for source, _ in _notes_fields()}
    return " ".join(sorted({*with_notes, *linked_topics().split()}))


def mentions(viewer: Member, row: CampaignRow) -> list[Mention]:
    """The entries and notes that the viewer may read, and that link to the row."""
    key = key_of(row)
    journal = visible(viewer, JournalEntry).only("campaign", "ref", "name", "audience", "links")
    entries = [entry for entry in journal if key_of(entry) != key]
    notes = _notes_with_links(viewer)
    if not entries and not notes:
        return []
    spellings = _all_spellings(viewer, row)
    directory = directory_of(viewer)

    def leads_here(name: str, meant: str = "") -> bool:
        if meant == key:
            return True
        # Sheets ask this on every visit. Testing the name first spares most of them reading the directory.
        return not spellings.isdisjoint(readings(name)) and directory.key_for(name, meant) == key

    found = set()
    for entry in entries:
        if any(leads_here(name, meant) for name, meant in entry.links.items()):
            found.add(Mention(entry.name, entry.get_absolute_url(), entry.is_secret))
    own_page = _source_of(row).url(row)
    for source, field, pk, text in notes:
        if any(leads_here(name) for name in names_in_brackets(text)):
            mention = _mention_in(viewer, source, field, pk)
            if mention and mention.url != own_page:
                found.add(mention)
    return sorted(found, key=lambda each: (fold_name(each.name), each.is_secret, each.url))


def _notes_fields() -> list[tuple[ModelSource, str]]:
    """Every long text that is searched, but the journal's, whose links are pinned."""
    found = []
    for source in ranked_sources():
        if isinstance(source, ModelSource) and source.model is not JournalEntry:
            for field in source.fields:
                if isinstance(source.model._meta.get_field(field), TextField):
                    found.append((source, field))
    return found


def _notes_with_links(viewer: Member) -> list[tuple[ModelSource, str, int, str]]:
    """Each with its source, its field and its row's primary key. All are read in one query."""
    fields = [(source, field) for source, field in _notes_fields() if is_on(viewer, source)]
    selects = []
    for number, (source, field) in enumerate(fields):
        rows = visible(viewer, source.model).filter(**source.only, **{f"{field}__contains": "[["})
        selects.append(rows.order_by().values_list(Value(number), "pk", field))
    first, *others = selects
    return [(*fields[number], pk, text) for number, pk, text in first.union(*others, all=True)]


def _mention_in(viewer: Member, source: ModelSource, field: str, pk: int) -> Mention | None:
    """None if the viewer sees the row but not this field of it."""
    row = visible(viewer, source.model).filter(pk=pk).first()
    if row is None or not viewer.sees(row.audience_for([field])) or not source.name(row):
        return None
    return Mention(source.name(row), source.url(row), is_secret=row.audience_for([field]) != EVERYONE)


def _source_of(row: CampaignRow) -> ModelSource:
    return next(
        source
        for source in registry.sources
        if isinstance(source, ModelSource) and source.model is type(row) and source.label
    )


def _all_spellings(viewer: Member, row: CampaignRow) -> set[str]:
    """Of its names, and of each former name that the viewer was allowed to see."""
    source = _source_of(row)
    former = visible(viewer, FormerName).filter(key=key_of(row)).values_list("name", flat=True)
    names = [str(row), *source.also(row), *former]
    return {spelling for name in names for spelling in _spellings(source.label, name)}
