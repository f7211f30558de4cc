from dataclasses import dataclass

from django.db.models import Prefetch

from campaigns.access import visible
from campaigns.models import Member
from campaigns.notes.rendering import render_notes
from catalogue.queries import book_of
from side_games.tarot.models import Involvement, Participant, Petition
from side_games.tarot.rules.cards import SPREAD, Card
from side_games.tarot.rules.meanings import omen_of


@dataclass(frozen=True)
class ShownPetition:
    row: Petition
    spread: list[tuple[str, Card, str]]
    """Each card with its place and its omen."""
    involved: list[Participant]
    can_withdraw: bool
    wish_as_html: str
    reading_as_html: str


def petitions(viewer: Member) -> list[ShownPetition]:
    """Those that wait for an answer come first, then the newest."""
    book = book_of(viewer.campaign)
    involved = Prefetch("involved", Involvement.objects.select_related("participant__princess"))
    rows = visible(viewer, Petition).select_related("participant__princess").prefetch_related(involved)
    shown = []
    for row in sorted(rows, key=lambda row: (bool(row.spread), -row.pk)):
        places = zip(SPREAD, row.spread, strict=False)
        shown.append(
            ShownPetition(
                row,
                spread=[(place, card, omen_of(book, card)) for place, card in places],
                involved=[link.participant for link in row.involved.all()],
                can_withdraw=not row.spread and row.participant.is_open_to(viewer),
                wish_as_html=render_notes(viewer, row.wish, is_secret=True),
                reading_as_html=render_notes(viewer, row.reading, is_secret=True),
            )
        )
    return shown
