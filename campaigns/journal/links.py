"""Where `[[links]]` lead. Only what the viewer may see is ever looked at, so a secret is the same as nothing."""

from collections.abc import Iterable
from functools import cached_property

from campaigns import registry
from campaigns.access import visible
from campaigns.models import CampaignRow, FormerName, JournalEntry, Member
from campaigns.registry import SearchItem
from campaigns.rules.text import fold_name
from campaigns.search_items import items_of, key_of, ranked_sources


def _spellings(label: str, name: str) -> tuple[str, str]:
    folded = fold_name(name)
    return folded, f"{label}: {folded}"


class LinkDirectory:
    """Everything that one viewer can link to. It is read when it is first needed."""

    def __init__(self, viewer: Member) -> None:
        self.viewer = viewer

    @cached_property
    def _by_key(self) -> dict[str, tuple[str, SearchItem]]:
        return {
            thing.key: (source.label, thing)
            for source in ranked_sources()
            if source.label
            for thing in items_of(self.viewer, source, names_only=True)
        }

    @cached_property
    def _by_name(self) -> dict[str, SearchItem]:
        # Public things win a shared name, so that a GM's link leads where her players' does.
        known = sorted(self._by_key.values(), key=lambda pair: pair[1].is_secret)
        former = visible(self.viewer, FormerName).order_by("-pk").values_list("key", "name")
        claims = [
            *((label, thing, thing.name) for label, thing in known),
            *((*self._by_key[key], name) for key, name in former if key in self._by_key),
            *((label, thing, name) for label, thing in known for name in thing.also),
        ]
        found: dict[str, SearchItem] = {}
        for label, thing, name in claims:
            for spelling in _spellings(label, name):
                found.setdefault(spelling, thing)
        return found

    def follow(self, name: str, meant: str = "") -> SearchItem | None:
        """What the link meant when it was written, or else what the folded name means now."""
        return self._by_key[meant][1] if meant in self._by_key else self._by_name.get(name)

    def pin(self, names: Iterable[str], pinned: dict[str, str]) -> dict[str, str]:
        """An entry's `links`. Those that it had keep their meaning, even if this viewer cannot see it."""
        return {name: pinned.get(name) or getattr(self.follow(name), "key", "") for name in sorted(names)}


def mentions(viewer: Member, row: CampaignRow) -> list[JournalEntry]:
    """The entries that link to a row which the viewer may see."""
    key = key_of(row)
    entries = [each for each in visible(viewer, JournalEntry).defer("text") if key_of(each) != key]
    label = next(
        s.label for s in registry.sources if isinstance(s, registry.ModelSource) and s.model is type(row)
    )
    former = visible(viewer, FormerName).filter(key=key).values_list("name", flat=True) if entries else ()
    names = {spelling for name in [str(row), *former] for spelling in _spellings(label, name)}
    directory = LinkDirectory(viewer)

    def leads_here(name: str, meant: str) -> bool:
        # Sheets ask this on every visit, and most never need the directory.
        return meant == key or (name in names and getattr(directory.follow(name, meant), "key", "") == key)

    found = (each for each in entries if any(leads_here(*link) for link in each.links.items()))
    return sorted(found, key=lambda each: fold_name(each.name))
