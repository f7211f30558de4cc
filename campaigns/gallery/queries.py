from collections.abc import Iterable

from campaigns.access import visible
from campaigns.models import JournalEntry, Member, Picture


def pictures_of(viewer: Member, entry: JournalEntry) -> list[Picture]:
    """Its portrait comes first."""
    return list(visible(viewer, Picture).filter(entry=entry))


def portraits(viewer: Member, entries: Iterable[JournalEntry]) -> dict[int, str]:
    """The address of each entry's small square face, by the entry's key. One with no picture is left out."""
    first: dict[int, Picture] = {}
    for picture in visible(viewer, Picture).filter(entry__in=[entry.pk for entry in entries]):
        first.setdefault(picture.entry_id, picture)
    return {pk: picture.url("face") for pk, picture in first.items()}
