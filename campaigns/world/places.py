"""Where each person lives, and which places lie within which."""

from campaigns.access import visible
from campaigns.models import Campaign, JournalEntry, Member
from campaigns.registry import Limit
from campaigns.rules import nesting
from campaigns.rules.text import fold_name


class Places:
    """Those that one viewer may see. A place inside a secret one seems to stand alone."""

    def __init__(self, viewer: Member) -> None:
        rows = visible(viewer, JournalEntry).filter(kind=JournalEntry.Kind.PLACE).defer("text", "links")
        self.by_ref = {place.ref: place for place in sorted(rows, key=lambda place: fold_name(place.name))}
        self._within = {ref: place.within for ref, place in self.by_ref.items()}

    def around(self, entry: JournalEntry) -> list[JournalEntry]:
        """The places that a person or place is in, the widest first."""
        refs = nesting.outwards(entry.within, self._within)
        return [self.by_ref[ref] for ref in reversed(refs) if ref != entry.ref]

    def just_inside(self, place: JournalEntry) -> list[JournalEntry]:
        return [each for each in self.by_ref.values() if each.within == place.ref]

    def refs_inside(self, place: JournalEntry) -> set[str]:
        """Its own, and those of the places in it, however deep."""
        return nesting.inside(place.ref, self._within)

    def choices(self) -> list[tuple[str, str]]:
        return [
            (ref, f"{place.name} (secret)" if place.is_secret else place.name)
            for ref, place in self.by_ref.items()
        ]


def _loops(campaign: Campaign) -> dict[str, int]:
    places = campaign.journalentry_set.filter(kind=JournalEntry.Kind.PLACE)
    return {"A place cannot be inside itself.": nesting.loops(dict(places.values_list("ref", "within")))}


NO_LOOPS = Limit(models=[], fields={JournalEntry: ["within"]}, breaches=_loops)
