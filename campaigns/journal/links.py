"""Where `[[links]]` lead. Only what the viewer may see is looked at, so a secret is the same as nothing."""

from collections.abc import Iterable
from functools import cached_property

from campaigns import registry
from campaigns.access import visible
from campaigns.models import CampaignRow, FormerName, JournalEntry, Member
from campaigns.registry import SearchItem
from campaigns.rules.text import fold_name
from campaigns.search_items import items_of, key_of, ranked_sources


def _spellings(label: str, name: str) -> tuple[str, str]:
    """The two ways to link to it: `[[Wren]]` and `[[princess: Wren]]`."""
    folded = fold_name(name)
    return folded, f"{label}: {folded}"


def linked_topics() -> str:
    """What a region lists if it draws links, since they can lead to rows of any app."""
    linked = (each for each in ranked_sources() if each.label and isinstance(each, registry.ModelSource))
    return " ".join(sorted({source.model.topic for source in linked}))


class LinkDirectory:
    """Everything that one viewer can link to. It is read when it is first needed."""

    def __init__(self, viewer: Member) -> None:
        self.viewer = viewer

    @cached_property
    def _by_key(self) -> dict[str, tuple[str, SearchItem]]:
        """Each item, with its source's label."""
        found = {}
        for source in ranked_sources():
            if source.label:
                for item in items_of(self.viewer, source, names_only=True):
                    found[item.key] = (source.label, item)
        return found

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
        if meant in self._by_key:
            _, item = self._by_key[meant]
            return item
        return self._by_name.get(name)

    def key_for(self, name: str, meant: str = "") -> str:
        """The key of what the link leads to. It is empty if the link leads nowhere."""
        item = self.follow(name, meant)
        return item.key if item else ""

    def pin(self, names: Iterable[str], pinned: dict[str, str]) -> dict[str, str]:
        """An entry's `links`. Those that it had keep their meaning, even if this viewer cannot see it."""
        return {name: pinned.get(name) or self.key_for(name) for name in sorted(names)}


def mentions(viewer: Member, row: CampaignRow) -> list[JournalEntry]:
    """The entries that link to a row which the viewer may see."""
    key = key_of(row)
    entries = [entry for entry in visible(viewer, JournalEntry).defer("text") if key_of(entry) != key]
    if not entries:
        return []
    spellings = _all_spellings(viewer, row)
    directory = LinkDirectory(viewer)

    def leads_here(name: str, meant: str) -> bool:
        if meant == key:
            return True
        # Sheets ask this on every visit. Testing the name first spares most of them reading the directory.
        return name in spellings and directory.key_for(name, meant) == key

    found = []
    for entry in entries:
        if any(leads_here(name, meant) for name, meant in entry.links.items()):
            found.append(entry)
    return sorted(found, key=lambda entry: fold_name(entry.name))


def _all_spellings(viewer: Member, row: CampaignRow) -> set[str]:
    """Of its name, and of each former name that the viewer was allowed to see."""
    label = next(
        source.label
        for source in registry.sources
        if isinstance(source, registry.ModelSource) and source.model is type(row)
    )
    former = visible(viewer, FormerName).filter(key=key_of(row)).values_list("name", flat=True)
    return {spelling for name in [str(row), *former] for spelling in _spellings(label, name)}
