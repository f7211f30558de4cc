"""What the kingdom's picture needs from above: its neighbours, and how it stood in earlier game sessions."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any

from django.db.models import QuerySet

from campaigns.access import visible
from campaigns.models import Entry, Member
from campaigns.rules.lines import Line, ref_about
from factions.models import Faction, Relation
from factions.queries import dealings
from factions.rules import WAR
from kingdoms.models import Kingdom, Likeness
from kingdoms.moves.assets import add_asset
from kingdoms.moves.subjects import add_subjects
from kingdoms.rules.stats import STATS
from kingdoms.scenery import reading
from kingdoms.scenery.state import Building, Folk, Mood, Neighbour, Past, State, Works
from play.founding.moves import first_improvement, first_subjects, second_improvement
from play.game_sessions.queries.faction_names import FactionNames
from play.models import Sitting

_DRAWN_STATS = ("tier", "land", "shield", "wild", "chaos")


def _mood(level: int) -> Mood:
    if level == WAR:
        return Mood.WAR
    if level < 0:
        return Mood.WARY
    return Mood.FRIENDLY if level > 0 else Mood.NEUTRAL


def _at_the_borders(levels: Iterable[tuple[Relation, int]]) -> tuple[Neighbour, ...]:
    """Its neighbours, other kingdoms, and whoever has come to make war."""
    settled = []
    invaders = []
    for relation, level in levels:
        faction = relation.faction
        faction.campaign = relation.kingdom.campaign
        drawn = Neighbour(faction.ref, str(faction), _mood(level), faction.get_absolute_url())
        if relation.bond == Relation.Bond.NEIGHBOUR or faction.kind == Faction.Kind.KINGDOM:
            settled.append(drawn)
        elif level == WAR:
            invaders.append(drawn)
    # In this order, a war does not move the neighbours about.
    return (*settled, *invaders)


def neighbours(viewer: Member, kingdom: Kingdom) -> tuple[Neighbour, ...]:
    """Relations are public, so every viewer has the same ones."""
    return _at_the_borders((relation, relation.level) for relation in dealings(kingdom))


@dataclass
class KingdomHistory:
    """Numbers and relations come from each game session's closing, and the rest from its `Likeness`.

    A game session that has no likeness gets what stands today, less what the chronicle says came later.
    """

    viewer: Member
    kingdom: Kingdom

    @property
    def _closed(self) -> QuerySet[Sitting]:
        now = self.kingdom.campaign.game_session
        sessions = visible(self.viewer, Sitting).filter(kingdom=self.kingdom, game_session__lt=now)
        return sessions.filter(closing__has_key="stats").order_by("game_session")

    @cached_property
    def first(self) -> int | None:
        return self._closed.values_list("game_session", flat=True).first()

    def at(self, game_session: int) -> Past | None:
        session = self._closed.filter(game_session__lte=game_session).last()
        if session is None:
            return None
        number = session.game_session
        state = self._from_closing(session.closing)
        likeness = visible(self.viewer, Likeness).filter(kingdom=self.kingdom, game_session=number).last()
        if likeness:
            return Past(number, self._with_likeness(state, likeness))
        return Past(number, self._with_chronicle(state, number), is_pieced_together=True)

    def _from_closing(self, closing: dict[str, Any]) -> State:
        numbers: dict[str, Any] = {
            name: max(STATS[name].low, closing["stats"][name])
            for name in _DRAWN_STATS
            if name in closing["stats"]
        }
        levels = FactionNames(self.kingdom.campaign).relations_in(closing)
        known_then = [each for each in dealings(self.kingdom) if each.faction.ref in levels]
        return State(
            **numbers, neighbours=_at_the_borders((each, levels[each.faction.ref]) for each in known_then)
        )

    def _with_likeness(self, state: State, likeness: Likeness) -> State:
        """What still stands keeps today's name and place, so that it stays put through a replay."""
        standing = {each.ref: each for each in reading.buildings_of(self.kingdom)}
        still_here: tuple[Folk | Works, ...] = (
            *reading.folk_of(self.kingdom),
            *reading.works_of(self.viewer, self.kingdom),
        )
        urls = {each.ref: each.url for each in still_here}
        return replace(
            state,
            buildings=tuple(standing.get(kept["ref"]) or Building(**kept) for kept in likeness.buildings),
            works=tuple(Works(**kept, url=urls.get(kept["ref"], "")) for kept in likeness.works),
            folk=tuple(Folk(**kept, url=urls.get(kept["ref"], "")) for kept in likeness.folk),
            fallen=likeness.fallen,
        )

    def _lines_since(self, game_session: int, *kinds: str) -> list[Line]:
        """Of these kinds of move, about this kingdom."""
        entries = visible(self.viewer, Entry).filter(
            game_session__gt=game_session, kind__in=kinds, undone=False
        )
        lines = [line for lines in entries.values_list("lines", flat=True) for line in lines]
        seen = [line for line in lines if self.viewer.sees(line["audience"])]
        return [line for line in seen if ref_about(line, "kingdom") == self.kingdom.ref]

    def _with_chronicle(self, state: State, game_session: int) -> State:
        gains = self._lines_since(
            game_session, add_asset.kind, first_improvement.kind, second_improvement.kind
        )
        came_later = Counter(line.get("rule") for line in gains)
        buildings: list[Building] = []
        for building in reversed(reading.buildings_of(self.kingdom)):
            if came_later[building.rule]:
                came_later[building.rule] -= 1
            else:
                buildings.insert(0, building)
        arrivals = self._lines_since(game_session, add_subjects.kind, first_subjects.kind)
        newcomers = sum(" settle in " in line["text"] for line in arrivals)
        folk = reading.folk_of(self.kingdom)
        earlier = tuple(replace(each, are_harmed=False) for each in folk[: max(0, len(folk) - newcomers)])
        return replace(state, buildings=tuple(buildings), folk=earlier)
