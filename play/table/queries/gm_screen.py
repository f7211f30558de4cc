"""What the GM screen shows. Each part is read only if a stale region asks for it."""

from dataclasses import dataclass
from functools import cached_property

from django.db.models import F
from django.urls import reverse

from campaigns import registry
from campaigns.access import visible
from campaigns.models import Clock, Member
from campaigns.queries import ShownClock, show_clock
from campaigns.rules.clocks import STANDARD_EFFECT
from factions.queries import full_clocks
from kingdoms.queries.kingdoms import kingdoms
from play.rolls.queries.waiting import Waiting, waiting
from play.table.queries.dues import Due, campaign_dues, kingdom_dues
from play.table.queries.table import Table
from princesses.rules.sheet import MOST_SPARK


class KingdomSummary(Table):
    """One kingdom's part of the screen."""

    most_spark = MOST_SPARK

    @cached_property
    def dues(self) -> list[Due]:
        return kingdom_dues(self.now, self.cards) if self.now else []


@dataclass
class GmScreen:
    viewer: Member

    @cached_property
    def summaries(self) -> list[KingdomSummary]:
        return [KingdomSummary(self.viewer, kingdom) for kingdom in kingdoms(self.viewer)]

    @cached_property
    def full_clocks(self) -> list[ShownClock]:
        return full_clocks(self.viewer)

    @cached_property
    def seats_with_rule_news(self) -> list[Member]:
        seats = registry.facts[registry.Fact.SEATS_WITH_RULE_NEWS](self.viewer.user_id)
        return list(seats.filter(campaign=self.viewer.campaign))

    @cached_property
    def dues(self) -> list[Due]:
        return campaign_dues(self.viewer)

    @cached_property
    def waiting(self) -> list[Waiting]:
        return waiting(self.viewer)

    @cached_property
    def filling(self) -> list[tuple[ShownClock, str]]:
        """Clocks that one ordinary result would fill, the closest first, each with its page if it has one."""
        clocks = (
            visible(self.viewer, Clock)
            .alias(left=F("segments") - F("filled"))
            .filter(put_away=False, left__range=(1, STANDARD_EFFECT))
            .select_related("relation__kingdom")
            .order_by("left", "pk")
        )
        return [(show_clock(self.viewer, clock), self._home_of(clock)) for clock in clocks]

    def _home_of(self, clock: Clock) -> str:
        """A relation's clock links to its factions page. Any other is ticked on the screen itself."""
        if not hasattr(clock, "relation"):
            return ""
        return reverse("kingdom_factions", args=[self.viewer.campaign.slug, clock.relation.kingdom.ref])
