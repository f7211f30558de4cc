"""Those who can have ties: princesses, people and factions."""

from collections.abc import Collection
from dataclasses import dataclass
from enum import StrEnum

from campaigns import registry
from campaigns.access import visible
from campaigns.gallery.queries import portraits
from campaigns.models import JournalEntry, Member
from campaigns.search_items import key_of


class Kind(StrEnum):
    PRINCESS = "princess"
    PERSON = "person"
    FACTION = "faction"


@dataclass(frozen=True)
class Figure:
    key: str
    kind: Kind
    name: str
    url: str
    is_secret: bool = False
    face_url: str = ""
    has_own_ties: bool = True
    """A contact who is a person of the journal has hers there."""
    epithet: str = ""
    # A person's, as references. The viewer may not be able to see what they name.
    faction: str = ""
    home: str = ""

    @property
    def label(self) -> str:
        return f"{self.name} (secret)" if self.is_secret else self.name

    @property
    def ref(self) -> str:
        return self.key.partition("/")[2]


def people(viewer: Member) -> list[Figure]:
    rows = visible(viewer, JournalEntry).filter(kind=JournalEntry.Kind.PERSON).defer("text", "links")
    faces = portraits(viewer, rows)
    return [
        Figure(
            key=key_of(person),
            kind=Kind.PERSON,
            name=person.name,
            url=person.get_absolute_url(),
            is_secret=person.is_secret,
            face_url=faces.get(person.pk, ""),
            epithet=person.epithet,
            faction=person.faction,
            home=person.within,
        )
        for person in rows
    ]


def figures(viewer: Member) -> dict[str, Figure]:
    """All that the viewer may see, by key."""
    found = [*registry.facts[registry.Fact.FIGURES](viewer), *people(viewer)]
    return {figure.key: figure for figure in found if figure.has_own_ties}


def figures_among(viewer: Member, keys: Collection[str]) -> dict[str, Figure]:
    """Those of `figures` that have these keys. It reads no further than it must."""
    of_people = {key for key in keys if key.startswith(f"{JournalEntry._meta.label_lower}/")}
    found = [person for person in people(viewer) if person.key in of_people] if of_people else []
    sought = set(keys) - of_people
    others = iter(registry.facts[registry.Fact.FIGURES](viewer))
    while sought and (figure := next(others, None)):
        if figure.key in sought:
            sought.remove(figure.key)
            found.append(figure)
    return {figure.key: figure for figure in found if figure.has_own_ties}


def factions(viewer: Member) -> list[Figure]:
    found = registry.facts[registry.Fact.FIGURES](viewer)
    return [figure for figure in found if figure.kind is Kind.FACTION]
