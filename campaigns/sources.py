"""What links and search know of in this app."""

from campaigns.maps.queries import labelled_pins
from campaigns.models import Clock, JournalEntry, Map, Member
from campaigns.registry import ListSource, ModelSource, path_to

JOURNAL = "Journal"
"""Search reads this group from `JournalWords`, so no other source may take the heading."""


def clock_url(clock: Clock) -> str:
    anchor = f"clock-{clock.ref}"
    if clock.put_away:
        return path_to(clock, "old_clocks", anchor=anchor)
    if clock.kind == Clock.Kind.BIG_PICTURE:
        return path_to(clock, "factions", anchor=anchor)
    # During an affair, the table leaves out its other clocks until their fold is open.
    return f"{path_to(clock, 'table')}?unfolded=more-clocks#{anchor}"


SOURCES: list[ModelSource | ListSource] = [
    ModelSource(
        model=JournalEntry,
        heading=JOURNAL,
        label="entry",
        rank=10,
        url=JournalEntry.get_absolute_url,
        fields=("epithet", "wants", "tags", "text"),
        also=lambda entry: entry.aliases,
    ),
    ModelSource(model=Map, heading="Maps", label="map", rank=44, url=Map.get_absolute_url),
    ListSource(heading="Maps", rank=44, items=labelled_pins),
    ModelSource(
        model=Clock,
        heading="Clocks",
        label="clock",
        name_column="name",
        rank=45,
        url=clock_url,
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
