"""What links and search know of in this app."""

from campaigns.maps.queries import labelled_pins
from campaigns.models import Clock, JournalEntry, Map, Member
from campaigns.registry import ListSource, ModelSource, path_to
from campaigns.rules.markup import as_read, without_marks


def _clock_url(clock: Clock) -> str:
    if clock.put_away:
        page = "old_clocks"
    elif clock.kind == Clock.Kind.BIG_PICTURE:
        page = "factions"
    else:
        page = "table"
    return path_to(clock, page, anchor=f"clock-{clock.ref}")


def _as_read(value: str | list[str]) -> str:
    """A list is an entry's tags."""
    return ", ".join(value) if isinstance(value, list) else without_marks(as_read(value))


SOURCES: list[ModelSource | ListSource] = [
    ModelSource(
        model=JournalEntry,
        heading="Journal",
        label="entry",
        rank=10,
        url=JournalEntry.get_absolute_url,
        fields=("epithet", "wants", "tags", "text"),
        tidy=_as_read,
        also=lambda entry: entry.aliases,
    ),
    ModelSource(model=Map, heading="Maps", label="map", rank=44, url=Map.get_absolute_url),
    ListSource(heading="Maps", rank=44, items=labelled_pins),
    ModelSource(
        model=Clock,
        heading="Clocks",
        label="clock",
        rank=45,
        url=_clock_url,
        fields=("when_full",),
        only={"part_of": ""},
    ),
    ModelSource(
        model=Member,
        heading="People",
        rank=70,
        url=lambda row: path_to(row, "people"),
        only={"removed_at": None},
    ),
]
