from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property

from django.http import Http404

from campaigns import registry
from campaigns.access import find, visible
from campaigns.gallery.queries import portraits
from campaigns.journal.links import LinkDirectory, Mention, directory_of, mention_topics, mentions
from campaigns.maps.targets import can_see
from campaigns.models import CampaignRow, JournalEntry, Map, Member, Pin
from campaigns.models.maps import SPAN
from campaigns.registry import SearchItem
from campaigns.rules.text import fold_name
from campaigns.search_items import key_of

_COMPASS = (
    ("north-west", "north", "north-east"),
    ("west", "middle", "east"),
    ("south-west", "south", "south-east"),
)


@dataclass(frozen=True)
class ShownPin:
    pin: Pin
    item: SearchItem | None
    """What it leads to, if it is more than a label."""
    kind: str
    """The word for that item, such as "princess"."""

    @property
    def name(self) -> str:
        return self.pin.label or (self.item.name if self.item else "")

    @property
    def opens_a_map(self) -> bool:
        return self.kind == "map"

    @property
    def waits_for_target(self) -> bool:
        """Whether players will see it as soon as its target is revealed."""
        return bool(self.item and self.item.is_secret) and not self.pin.is_secret

    @property
    def is_hidden(self) -> bool:
        return self.pin.is_secret or self.waits_for_target

    @property
    def across(self) -> float:
        """In percent of the map's width."""
        return 100 * self.pin.x / SPAN

    @property
    def down(self) -> float:
        return 100 * self.pin.y / SPAN

    @property
    def whereabouts(self) -> str:
        row, column = (min(2, 3 * place // SPAN) for place in (self.pin.y, self.pin.x))
        return _COMPASS[row][column]


def _shown(directory: LinkDirectory, pins: Iterable[Pin]) -> list[ShownPin]:
    """Without those whose target the viewer may not see, or has gone."""
    pins = list(pins)
    targets = {}
    if any(pin.target for pin in pins):
        targets = {item.key: (kind, item) for kind, item in directory.everything()}
    shown = []
    for pin in pins:
        if not pin.target:
            shown.append(ShownPin(pin, None, ""))
        elif pin.target in targets:
            kind, item = targets[pin.target]
            shown.append(ShownPin(pin, item, kind))
    return shown


def maps_of(viewer: Member) -> list[Map]:
    return sorted(visible(viewer, Map), key=lambda map: fold_name(map.name))


def pins_on(viewer: Member, map: Map) -> list[ShownPin]:
    """Oldest first."""
    return _shown(directory_of(viewer), visible(viewer, Pin).filter(map=map))


def pins_of(viewer: Member, row: CampaignRow) -> list[Pin]:
    """Where a row is pinned, each with its map."""
    key = key_of(row)
    pins = list(visible(viewer, Pin).filter(target=key).select_related("map"))
    return pins if pins and can_see(viewer, key) else []


def find_pin(viewer: Member, ref: str) -> Pin:
    """The pin, or the same 404 whether it is secret, points at a secret or does not exist."""
    pin = find(viewer, Pin, ref)
    if pin.target and not can_see(viewer, pin.target):
        raise Http404
    return pin


def labelled_pins(viewer: Member) -> list[SearchItem]:
    """For search. A pin with no label is found through its target."""
    pins = visible(viewer, Pin).exclude(label="").select_related("map").order_by("-pk")
    return [
        SearchItem(
            key=key_of(shown.pin),
            name=f"{shown.name}, on {shown.pin.map.name}",
            url=shown.pin.get_absolute_url,
            is_secret=shown.is_hidden or shown.pin.map.is_secret,
        )
        for shown in _shown(directory_of(viewer), pins)
    ]


def _faces(viewer: Member, keys: set[str]) -> dict[str, str]:
    """The address of each one's small square face, if it has one."""
    if not keys:
        return {}
    faces = {each.key: each.face_url for each in registry.facts[registry.Fact.FIGURES](viewer)}
    refs = [key.partition("/")[2] for key in keys]
    entries = list(visible(viewer, JournalEntry).filter(ref__in=refs).defer("text", "links"))
    found = portraits(viewer, entries)
    return faces | {key_of(entry): found[entry.pk] for entry in entries if entry.pk in found}


@dataclass
class _Page:
    viewer: Member
    key_to_pin: str
    """Of what the viewer has set out to pin, from that thing's own page."""

    @cached_property
    def to_pin(self) -> SearchItem | None:
        if not (self.key_to_pin and self.viewer.plays):
            return None
        return directory_of(self.viewer).follow("", self.key_to_pin)

    @property
    def topics(self) -> str:
        return mention_topics()


@dataclass
class MapsPage(_Page):
    @cached_property
    def maps(self) -> list[tuple[Map, int]]:
        """Each with how many pins the viewer sees on it."""
        pins = _shown(directory_of(self.viewer), visible(self.viewer, Pin))
        counts = Counter(shown.pin.map_id for shown in pins)
        # No map is pinned on itself.
        maps = [map for map in maps_of(self.viewer) if key_of(map) != self.key_to_pin]
        return [(map, counts[map.pk]) for map in maps]


@dataclass(frozen=True)
class ListedPin:
    shown: ShownPin
    face_url: str
    can_remove: bool


@dataclass
class MapPage(_Page):
    map: Map

    @cached_property
    def pins(self) -> list[ListedPin]:
        pins = pins_on(self.viewer, self.map)
        faces = _faces(self.viewer, {shown.pin.target for shown in pins if shown.item})
        return [
            ListedPin(shown, faces.get(shown.pin.target, ""), shown.pin.may_be_removed_by(self.viewer))
            for shown in pins
        ]

    @cached_property
    def pinned_on(self) -> list[Pin]:
        """The pins that open this map from others."""
        return pins_of(self.viewer, self.map)

    @cached_property
    def mentions(self) -> list[Mention]:
        return mentions(self.viewer, self.map)

    @property
    def can_change(self) -> bool:
        return self.map.may_be_changed_by(self.viewer)
