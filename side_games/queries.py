"""What the side games' pages share."""

from dataclasses import dataclass
from functools import cached_property

from django.apps import apps

from campaigns.access import visible
from campaigns.models import Entry, Member
from campaigns.queries import LogRow, log_rows, show_entry
from side_games.games import GAMES, Game
from side_games.models import Carriable


def recent_entries(viewer: Member, topic: str, count: int) -> list[LogRow]:
    """A game's own log: the latest chronicle entries that announced its topic."""
    entries = visible(viewer, Entry).filter(news__topics__has_key=topic).order_by("-pk")
    latest = entries.select_related("actor").defer("undo_data")[:count]
    return log_rows(viewer, [show_entry(viewer, entry) for entry in latest])


def result_named(viewer: Member, carry_key: str) -> Carriable | None:
    label, _, ref = carry_key.partition(":")
    for model in apps.get_models():
        if issubclass(model, Carriable) and model._meta.label_lower == label:
            return visible(viewer, model).filter(ref=ref).first()
    return None


def may_use_real_dice(member: Member) -> bool:
    """Or real cards. The campaign's setting binds only its players."""
    return member.is_gm or member.campaign.real_dice


@dataclass(frozen=True)
class GameList:
    viewer: Member

    @cached_property
    def games(self) -> list[tuple[Game, bool]]:
        """Each with whether it is on. Only a GM is shown those that are off."""
        turned_on = self.viewer.campaign.side_games
        shown = [game for game in GAMES.values() if self.viewer.is_gm or game.slug in turned_on]
        return [(game, game.slug in turned_on) for game in shown]
