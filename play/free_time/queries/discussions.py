"""Downtime discussions, as each member may see them."""

from dataclasses import dataclass

from django.db.models import Q

from campaigns.reads import read_once
from kingdoms.models import Kingdom
from play.models import Discussion
from play.progress.queries.evening import current_affair
from play.rolls.queries.plans import host_id
from princesses.models import Princess
from princesses.queries import Card, active


@read_once
def _recent_discussions(kingdom: Kingdom) -> list[Discussion]:
    """This game session's and any that is still open, newest first."""
    is_recent = Q(is_open=True) | Q(game_session=kingdom.campaign.game_session)
    return list(kingdom.discussions.filter(is_recent).reverse())


def open_discussion(kingdom: Kingdom) -> Discussion | None:
    return next((each for each in _recent_discussions(kingdom) if each.is_open), None)


def waits_for(kingdom: Kingdom) -> list[Princess]:
    """Those who have not chosen in the open discussion."""
    discussion = open_discussion(kingdom)
    if discussion is None:
        return []
    return list(active(kingdom).exclude(pk__in=discussion.reflections.values("princess")))


def present_and_silent(kingdom: Kingdom) -> list[Princess]:
    """Those who have not chosen, less any who is away on another's affair or missed this game session's."""
    silent = [princess for princess in waits_for(kingdom) if host_id(princess) == kingdom.pk]
    affair = current_affair(kingdom)
    if affair is None or affair.game_session != kingdom.campaign.game_session:
        return silent
    party = set(affair.party.values_list("princess", flat=True))
    # Nobody missed an affair whose party was never recorded, or one that was another kingdom's.
    if not party or affair.shared_from_id:
        return silent
    return [princess for princess in silent if princess.pk in party]


def has_talked(kingdom: Kingdom) -> bool:
    """Whether this game session's free discussion is spent. One that nobody joined does not count."""
    held = kingdom.discussions.filter(game_session=kingdom.campaign.game_session, is_open=False)
    return held.filter(reflections__isnull=False).exists()


@dataclass(frozen=True)
class Talk:
    discussion: Discussion | None
    """The open one, or else this game session's last."""
    seats: list[tuple[Card, bool, str]]
    """Whether each princess has chosen, and what, if the viewer may know yet."""
    next_costs_stress: bool


def talk(kingdom: Kingdom, cards: list[Card]) -> Talk:
    discussion = open_discussion(kingdom)
    is_open = discussion is not None
    discussion = discussion or next(iter(_recent_discussions(kingdom)), None)
    if discussion is None:
        return Talk(None, [], next_costs_stress=False)
    chosen = dict(discussion.reflections.values_list("princess", "track"))
    seats = []
    for card in cards:
        track = chosen.get(card.princess.pk, "")
        may_know = card.can_edit or not is_open
        seats.append((card, card.princess.pk in chosen, track if may_know else ""))
    return Talk(discussion, seats, next_costs_stress=not is_open and has_talked(kingdom))
