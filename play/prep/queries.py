"""The affairs that are prepared, as far as one viewer may know of them."""

from dataclasses import dataclass
from functools import cached_property

from campaigns.access import visible
from campaigns.journal.links import linked_topics
from campaigns.models import Member
from kingdoms.models import Kingdom
from kingdoms.queries.kingdoms import kingdoms
from play.affairs.queries import notes_for
from play.models import Affair, Prop


def prepared(viewer: Member) -> list[Affair]:
    return list(visible(viewer, Affair).filter(step="prepared").select_related("kingdom"))


@dataclass(frozen=True)
class PreparedAffair:
    affair: Affair
    notes: str
    props: list[Prop]


@dataclass
class Prep:
    """What the page of prepared affairs shows."""

    viewer: Member

    @property
    def topics(self) -> str:
        return f"affairs kingdoms {linked_topics()}"

    @cached_property
    def kingdoms_to_prepare_for(self) -> list[Kingdom]:
        return kingdoms(self.viewer) if self.viewer.is_gm else []

    @cached_property
    def affairs(self) -> list[PreparedAffair]:
        all_props = list(visible(self.viewer, Prop).filter(affair__step="prepared"))
        found = []
        for affair in prepared(self.viewer):
            props = [prop for prop in all_props if prop.affair_id == affair.pk]
            found.append(PreparedAffair(affair, notes_for(self.viewer, affair), props))
        return found
