"""What the pictures are drawn from."""

from collections import Counter, defaultdict
from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property
from typing import Any

from django.db.models import Case, Count, Q, TextField, Value, When
from django.db.models.functions import Cast

from campaigns.access import visible
from campaigns.models import Member
from campaigns.people import people
from dice.service import Outcome
from kingdoms.models import Kingdom
from kingdoms.rules.stats import STATS
from play.game_sessions.queries.faction_names import FactionNames
from play.game_sessions.queries.standing import numbers_of
from play.game_sessions.rules.luck import Luck
from play.game_sessions.rules.trends import Trend
from play.models import Roll, Sitting


def _shows(*faces: int) -> Q:
    return Q(*(Q(shown__contains=str(face)) for face in faces), _connector=Q.OR)


# `PoolResult.outcome` in SQL, over the faces as text, so that no roll has to be loaded.
# A pool of no dice reads the lower of two, so the cases after the first four go from low to high.
_HIGHEST = Q(pool__gte=1)
_OUTCOME = Case(
    When(_HIGHEST & _shows(6) & Q(shown__regex="6.*6"), then=Value(Outcome.CRITICAL.value)),
    When(_HIGHEST & _shows(6), then=Value(Outcome.SUCCESS.value)),
    When(_HIGHEST & _shows(4, 5), then=Value(Outcome.PARTIAL.value)),
    When(_HIGHEST & _shows(2, 3), then=Value(Outcome.FAILURE.value)),
    When(_shows(1), then=Value(Outcome.FUMBLE.value)),
    When(_shows(2, 3), then=Value(Outcome.FAILURE.value)),
    When(_shows(4, 5), then=Value(Outcome.PARTIAL.value)),
    default=Value(Outcome.SUCCESS.value),
)


def luck_of_all(viewer: Member) -> list[tuple[Member, Luck]]:
    """Everyone with a roll that the viewer may see, the viewer first. An undone roll has no row to count."""
    groups = (
        visible(viewer, Roll)
        .alias(shown=Cast("faces", TextField()))
        .annotate(outcome=_OUTCOME)
        .order_by()
        .values_list("roller", "pool", "outcome")
        .annotate(count=Count("pk"))
    )
    person_in = {seat.pk: person for person, seats in people(viewer).items() for seat in seats}
    counts: dict[Member, Counter[tuple[int, Outcome]]] = defaultdict(Counter)
    for roller, pool, outcome, count in groups:
        counts[person_in[roller]][pool, Outcome(outcome)] += count
    rollers = sorted(counts, key=lambda member: (member != viewer, member.pk))
    return [(member, Luck(dict(counts[member]))) for member in rollers]


@dataclass
class Charts:
    """Each part is read when a region asks for it, so a roll does not redraw the kingdom."""

    viewer: Member
    kingdom: Kingdom | None

    @cached_property
    def _standings(self) -> dict[int, dict[str, Any]]:
        if self.kingdom is None:
            return {}
        now = self.viewer.campaign.game_session
        sessions = visible(self.viewer, Sitting).filter(kingdom=self.kingdom, game_session__lt=now)
        closings = sessions.order_by("game_session").values_list("game_session", "closing")
        standings = {number: closing for number, closing in closings if closing}
        standings[now] = numbers_of(self.kingdom)
        return standings

    def _series(self, read: Callable[[dict[str, Any]], dict[str, int]]) -> dict[str, dict[int, int]]:
        """Each number that `read` finds in a standing, by game session."""
        found: dict[str, dict[int, int]] = defaultdict(dict)
        for number, standing in self._standings.items():
            for key, value in read(standing).items():
                found[key][number] = value
        return found

    @property
    def _span(self) -> tuple[int, int]:
        return min(self._standings), max(self._standings)

    @property
    def has_history(self) -> bool:
        return len(self._standings) > 1

    @property
    def stats(self) -> list[Trend]:
        series = self._series(lambda standing: standing["stats"])
        return [
            Trend(stat.label, series[name], *self._span) for name, stat in STATS.items() if name in series
        ]

    @property
    def relations(self) -> list[Trend]:
        """Those that the kingdom still has come first."""
        factions = FactionNames(self.viewer.campaign)
        trends = [
            Trend(factions.name_of(faction), values, *self._span, is_relation=True)
            for faction, values in self._series(factions.relations_in).items()
        ]
        return sorted(trends, key=lambda trend: (trend.now not in trend.values, trend.name.casefold()))

    @property
    def luck(self) -> list[tuple[Member, Luck]]:
        return luck_of_all(self.viewer)
