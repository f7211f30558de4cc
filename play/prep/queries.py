"""The affairs that are prepared, as far as one viewer may know of them."""

from dataclasses import dataclass
from functools import cached_property

from django.db.models import Count, Q

from campaigns.access import visible
from campaigns.journal.links import linked_topics
from campaigns.models import Member
from kingdoms.models import Kingdom
from kingdoms.queries.kingdoms import kingdoms
from play.affairs.queries import notes_for
from play.models import Affair, PlannedScene, Prop
from play.prep.leftovers import Leftovers, leftovers_of

RECENT_GAME_SESSIONS = 3
"""Prep offers what was left unused in this many, counting the present one."""


def prepared(viewer: Member) -> list[Affair]:
    return list(visible(viewer, Affair).filter(step="prepared").select_related("kingdom"))


@dataclass(frozen=True)
class PreparedAffair:
    affair: Affair
    notes: str
    props: list[Prop]


@dataclass
class Prep:
    """What the lists of prepared affairs show."""

    viewer: Member

    @property
    def topics(self) -> str:
        return f"prep affairs clocks kingdoms {linked_topics()}"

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

    @cached_property
    def in_hand(self) -> list[Affair]:
        """For a GM: those under way, then the prepared. Each has a `scene_count` and a `waiting_count`."""
        if not self.viewer.is_gm:
            return []
        affairs = visible(self.viewer, Affair).filter(step__in=["affair", "prepared"])
        waiting = Count("scenes", filter=Q(scenes__state=PlannedScene.State.WAITING))
        affairs = affairs.annotate(scene_count=Count("scenes"), waiting_count=waiting)
        return list(affairs.select_related("kingdom").order_by("step", "pk"))

    @cached_property
    def leftovers(self) -> list[Leftovers]:
        """For a GM: what recent affairs left unused."""
        if not self.viewer.is_gm:
            return []
        since = max(self.viewer.campaign.game_session - RECENT_GAME_SESSIONS, 0)
        ended = visible(self.viewer, Affair).filter(ended_in__gt=since, leftovers_dismissed=False)
        return [left for left in leftovers_of(list(ended.reverse())) if left]
