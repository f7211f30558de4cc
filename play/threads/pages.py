"""What the Prep page shows. Each part is read only if a stale region asks for it."""

from dataclasses import dataclass
from functools import cached_property

from campaigns import limits
from campaigns.access import visible
from campaigns.models import Member
from factions.models import Faction
from play.models import Affair, PlannedScene
from play.people.queries import affairs_to_come
from play.prep.queries import Prep
from play.threads import turning
from play.threads.gathering import Thread, loose_threads


@dataclass
class PrepPage:
    viewer: Member
    asked_for: str = ""
    """The reference of the affair that should take new scenes."""

    thread_topics = "log affairs prep clocks factions kingdoms princesses journal ties"

    @cached_property
    def prep(self) -> Prep:
        return Prep(self.viewer)

    @cached_property
    def open_affairs(self) -> list[Affair]:
        """Those that can take another scene."""
        return affairs_to_come(self.viewer)

    @property
    def target(self) -> Affair | None:
        """Where new scenes go. Unless another is asked for, it is the one that was prepared last."""
        chosen = [affair for affair in self.open_affairs if affair.ref == self.asked_for]
        return next(iter(chosen or reversed(self.open_affairs)), None)

    @cached_property
    def threads(self) -> list[tuple[str, list[tuple[Thread, Affair | None]]]]:
        """Each with the affair that has taken it up, if one still goes by its name or has such a scene."""
        scenes = visible(self.viewer, PlannedScene).filter(affair__in=self.open_affairs)
        taken = {scene.name: scene.affair for scene in scenes.select_related("affair")}
        taken |= {affair.name: affair for affair in self.open_affairs}
        return [
            (heading, [(thread, taken.get(thread.title[: limits.NAME])) for thread in threads])
            for heading, threads in loose_threads(self.viewer)
        ]

    @cached_property
    def schemes(self) -> list[turning.Scheme]:
        return turning.schemes(self.viewer)

    @property
    def schemes_due(self) -> int:
        return sum(not (scheme.has_moved or scheme.is_full) for scheme in self.schemes)

    @cached_property
    def idle_factions(self) -> list[tuple[Faction, str]]:
        return turning.idle_factions(self.viewer, self.schemes)
