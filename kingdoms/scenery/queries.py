from dataclasses import dataclass
from functools import cached_property
from typing import Protocol

from campaigns import registry
from campaigns.models import Member
from kingdoms.models import Kingdom
from kingdoms.scenery import reading
from kingdoms.scenery.picture import Picture
from kingdoms.scenery.state import Past, State


class History(Protocol):
    """The answer to `Fact.KINGDOM_HISTORY`."""

    @property
    def first(self) -> int | None:
        """The first game session whose end is known."""

    def at(self, game_session: int) -> Past | None:
        """The end of that game session, or of the last one before it that is known."""


def history_of(viewer: Member, kingdom: Kingdom) -> History:
    history: History = registry.facts[registry.Fact.KINGDOM_HISTORY](viewer, kingdom)
    return history


def state_of(viewer: Member, kingdom: Kingdom) -> State:
    return State(
        tier=kingdom.tier,
        land=kingdom.land,
        shield=kingdom.shield,
        wild=kingdom.wild,
        chaos=kingdom.chaos,
        shield_damaged=kingdom.shield_damaged,
        fallen=kingdom.fallen,
        buildings=reading.buildings_of(kingdom),
        works=reading.works_of(viewer, kingdom),
        folk=reading.folk_of(kingdom),
        neighbours=tuple(registry.facts[registry.Fact.NEIGHBOURS](viewer, kingdom)),
    )


def _picture(kingdom: Kingdom, state: State, past: Past | None = None) -> Picture:
    return Picture(
        name=kingdom.name,
        terrain=kingdom.drawn_terrain,
        crest=kingdom.crest,
        state=state,
        key=f"k{kingdom.ref}-{past.game_session if past else 'now'}",
        sheet_url=kingdom.get_absolute_url(),
        game_session=past.game_session if past else None,
        is_pieced_together=past is not None and past.is_pieced_together,
    )


def present_picture(viewer: Member, kingdom: Kingdom) -> Picture:
    return _picture(kingdom, state_of(viewer, kingdom))


def picture_of(viewer: Member, kingdom: Kingdom, game_session: int | None = None) -> Picture | None:
    """The kingdom now, or as a game session left it. None if nothing is known from so early.

    A past picture has today's name, terrain and crest, so that only the kingdom's growth differs.
    """
    if game_session is None or game_session >= kingdom.campaign.game_session:
        return present_picture(viewer, kingdom)
    past = history_of(viewer, kingdom).at(game_session)
    return _picture(kingdom, past.state, past) if past else None


@dataclass
class Replay:
    """A kingdom's picture with its slider."""

    viewer: Member
    kingdom: Kingdom
    asked_for: int | None = None

    @cached_property
    def first(self) -> int | None:
        if self.last == 1:
            return None
        return history_of(self.viewer, self.kingdom).first

    @property
    def last(self) -> int:
        """The game session that is under way."""
        return self.kingdom.campaign.game_session

    @property
    def game_session(self) -> int:
        if self.asked_for is None or self.first is None:
            return self.last
        return max(self.first, min(self.asked_for, self.last))

    @property
    def query(self) -> str:
        """For an address that should show the same game session."""
        return "" if self.game_session == self.last else f"?session={self.game_session}"

    @cached_property
    def picture(self) -> Picture:
        asked_for = picture_of(self.viewer, self.kingdom, self.game_session)
        return asked_for or present_picture(self.viewer, self.kingdom)
