from dataclasses import dataclass
from functools import cached_property

from campaigns.access import visible
from campaigns.models import JournalEntry, Member
from factions.models import Faction, Relation
from kingdoms.models import Asset
from play.affairs.queries import affair_url
from play.models import Affair, Prop


@dataclass
class PartsPlayed:
    """Where one person is a threat, a contact or an expert, as far as the viewer may know."""

    viewer: Member
    person: JournalEntry

    template = "play/people/_parts.html"
    menu_template = "play/people/_menu.html"

    @cached_property
    def threats(self) -> list[tuple[Prop, str]]:
        """Each with the address of its affair. A threat can be revealed while its affair is not."""
        threats = visible(self.viewer, Prop).filter(person=self.person.ref).select_related("affair__kingdom")
        known = [threat for threat in threats if self.viewer.sees(threat.affair.audience)]
        return [(threat, affair_url(threat.affair, threat)) for threat in known]

    @cached_property
    def relations(self) -> list[Relation]:
        rows = visible(self.viewer, Relation).filter(faction__person=self.person)
        return list(rows.select_related("kingdom", "faction"))

    @cached_property
    def expertise(self) -> list[Asset]:
        return list(visible(self.viewer, Asset).filter(person=self.person).select_related("kingdom"))

    @property
    def has_any(self) -> bool:
        return bool(self.threats or self.relations or self.expertise)


def affairs_to_come(viewer: Member) -> list[Affair]:
    """Those under way, then those that are prepared."""
    return list(visible(viewer, Affair).filter(step__in=["affair", "prepared"]).order_by("step", "pk"))


def threats_without_a_person(viewer: Member) -> list[Prop]:
    entries = visible(viewer, JournalEntry).values("ref")
    threats = visible(viewer, Prop).filter(kind=Prop.Kind.THREAT).exclude(person__in=entries)
    return list(threats.select_related("affair").order_by("-pk"))


def contacts_without_a_person(viewer: Member) -> list[Faction]:
    return list(visible(viewer, Faction).filter(kind=Faction.Kind.PERSON, person=None))
