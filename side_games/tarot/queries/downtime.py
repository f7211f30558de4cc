from dataclasses import dataclass

from django.db.models import Prefetch

from campaigns.access import visible
from campaigns.models import Member
from catalogue.queries import book_of
from side_games.tarot.meanings import omen_of
from side_games.tarot.models import Involvement, Petition
from side_games.tarot.rules.cards import SPREAD, Card


@dataclass(frozen=True)
class ShownPetition:
    row: Petition
    spread: list[tuple[str, Card, str]]
    """Each card with its place and its omen."""
    can_withdraw: bool


def petitions(viewer: Member) -> list[ShownPetition]:
    """Those that wait for an answer come first, then the newest."""
    book = book_of(viewer.campaign)
    involved = Prefetch("involved", Involvement.objects.select_related("participant__princess"))
    rows = visible(viewer, Petition).select_related("participant__princess").prefetch_related(involved)
    return [
        ShownPetition(
            row,
            [(place, card, omen_of(book, card)) for place, card in zip(SPREAD, row.spread, strict=False)],
            not row.spread and row.participant.is_open_to(viewer),
        )
        for row in sorted(rows, key=lambda row: (bool(row.spread), -row.pk))
    ]
