"""The top of the table until the first affair: the founding, and the GM's checklist."""

from dataclasses import dataclass
from functools import cached_property

from campaigns.access import visible
from campaigns.models import Member, Role
from campaigns.queries import members
from campaigns.web.paths import path_of
from kingdoms.models import Kingdom
from play.founding.together.pages import FoundingScene
from play.models import Affair
from play.table.queries.now import Now
from princesses.models import Princess, PrincessDraft


@dataclass(frozen=True)
class Task:
    label: str
    is_done: bool
    url: str = ""
    """Empty while it cannot be done, or if it is done on this very page."""
    opens_dialog: bool = False


@dataclass
class FirstEvening:
    viewer: Member
    kingdom: Kingdom | None
    now: Now | None

    @property
    def is_over(self) -> bool:
        """For this kingdom."""
        return self.now is not None and self.now.affair is not None

    @property
    def topics(self) -> str:
        if self.is_over:
            return "affairs kingdoms"
        return f"affairs princesses {FoundingScene.topics}"

    @cached_property
    def scene(self) -> FoundingScene | None:
        """A kingdom that moved in from paper has no founding to show."""
        if self.kingdom is None:
            return FoundingScene(self.viewer, None)
        if self.is_over or not (self.kingdom.founding or self.kingdom.founding_answers):
            return None
        return FoundingScene(self.viewer, self.kingdom)

    @cached_property
    def _holders(self) -> set[int | None]:
        """With those whose princess is only waiting for a kingdom."""
        waiting = visible(self.viewer, PrincessDraft).filter(is_finished=True)
        princesses = visible(self.viewer, Princess)
        return {*princesses.values_list("holder", flat=True), *waiting.values_list("holder", flat=True)}

    @cached_property
    def checklist(self) -> list[Task]:
        if not self.viewer.is_gm or self.is_over:
            return []
        affairs = list(visible(self.viewer, Affair))
        if any(affair.number for affair in affairs):
            return []
        slug = self.viewer.campaign.slug
        players = {member.pk for member in members(self.viewer) if member.role == Role.PLAYER}
        is_founded = self.kingdom is not None and not self.kingdom.founding
        has_princesses = bool(self._holders) and players <= self._holders
        return [
            Task("Invite the players", bool(players), path_of("people", slug)),
            Task("Found the kingdom", is_founded, "" if is_founded else "#founding"),
            Task("Make the princesses", has_princesses, path_of("princesses", slug)),
            Task(
                "Prepare the first affair",
                bool(affairs),
                path_of("ready_affairs", slug) if self.kingdom else "",
            ),
            Task("Begin the first affair", False, self._begin_url(affairs), opens_dialog=True),
        ]

    @property
    def next_task(self) -> Task:
        return next(task for task in self.checklist if not task.is_done)

    def _begin_url(self, prepared: list[Affair]) -> str:
        slug = self.viewer.campaign.slug
        if self.kingdom is None:
            return ""
        for affair in prepared:
            if affair.kingdom_id == self.kingdom.pk:
                return path_of("begin_prepared", slug, affair.ref)
        return path_of("begin_affair", slug, self.kingdom.ref)
