from dataclasses import dataclass
from functools import cached_property
from typing import Any

from django.db.models import Q

from campaigns.access import visible
from campaigns.models import Member
from campaigns.registry import Fact, Todo, facts
from play.aftermath.rules import BEFORE_COMPLICATIONS
from play.free_time.rolled import free_time_rolls
from play.models import Affair, Sitting
from play.rolls.queries.rolls import FollowUp
from play.week import todos
from play.week.dates import Schedule

_STEPS_ON_SCREEN = ("affair", *BEFORE_COMPLICATIONS, "complications")


@dataclass
class Week:
    """What waits for the viewer and when the group meets, for the table, her campaigns and its own page."""

    viewer: Member
    only_affair: Affair | None = None
    """The current one of the campaign's only kingdom, if the page has read that already."""

    @cached_property
    def schedule(self) -> Schedule:
        return Schedule(self.viewer)

    @cached_property
    def todos(self) -> list[Todo]:
        return todos.todos(self.viewer, self.schedule)

    @property
    def todos_besides_dates(self) -> list[Todo]:
        return [todo for todo in self.todos if not todo.is_about_dates]

    @property
    def todo_topics(self) -> str:
        return f"{todos.topics(self.viewer)} log"

    @cached_property
    def own_roll(self) -> Any:
        """The banner of the newest roll, if she made it in Free Time. Her page has no log to show it."""
        latest = facts[Fact.LATEST_ROLL](self.viewer)
        if latest is None or not isinstance(latest.follow_up, FollowUp):
            return None
        roll = latest.follow_up.roll
        is_hers = roll.princess is not None and roll.princess.holder_id == self.viewer.pk
        return latest if is_hers and roll.kind in [kind.slug for kind in free_time_rolls()] else None

    # The rest is for the table.

    @property
    def topics(self) -> str:
        return "affairs princesses" if self.is_in_an_affair else self.todo_topics

    @cached_property
    def is_in_an_affair(self) -> bool:
        """The scene or its aftermath then has the screen. One left from an earlier evening does not count."""
        number = self.viewer.campaign.game_session
        known = self.only_affair
        if known and known.game_session == number and known.step in _STEPS_ON_SCREEN:
            return True
        sittings = Sitting.objects.filter(campaign=self.viewer.campaign, game_session=number)
        is_resumed = Q(kingdom__in=sittings.values("kingdom"))
        affairs = visible(self.viewer, Affair).filter(
            Q(game_session=number) | is_resumed, step__in=_STEPS_ON_SCREEN
        )
        hosts = set(affairs.values_list("kingdom", flat=True))
        if hosts and self.viewer.plays and not self.viewer.is_gm:
            homes = set(self.viewer.princesses.filter(retirement="").values_list("kingdom", flat=True))
            return not homes or bool(homes & hosts)
        return bool(hosts)

    @cached_property
    def missing_from_table(self) -> list[Todo]:
        # The table asks about a date that is set with buttons of its own.
        asks_itself = not self.schedule.offers
        return [
            todo for todo in self.todos if not todo.is_on_table and not (todo.is_about_dates and asks_itself)
        ]

    @cached_property
    def invites_a_date(self) -> bool:
        """For a GM, once a game session has ended and until the next begins."""
        campaign = self.viewer.campaign
        if not self.viewer.is_gm or campaign.game_session == 1 or self.schedule.next or self.schedule.offers:
            return False
        return not Sitting.objects.filter(campaign=campaign, game_session=campaign.game_session).exists()
