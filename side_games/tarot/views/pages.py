from django.http import HttpResponse

from campaigns.access import visible
from campaigns.models import Role
from campaigns.web.guard import READ, Request
from campaigns.web.pages import page
from catalogue.queries import book_of
from side_games.guard import game_view
from side_games.tarot.meanings import question_of
from side_games.tarot.models import Discard
from side_games.tarot.queries import challenges, downtime, party
from side_games.tarot.rules.cards import DECK, SUITS
from side_games.tarot.rules.skills import HARDEST


@game_view("tarot", Role.WATCHER, READ)
def table(request: Request) -> HttpResponse:
    viewer = request.viewer
    tags = party.party_of(viewer)
    in_sight, earlier = challenges.on_the_table(viewer, tags)
    return page(
        request,
        "side_games/tarot/table.html",
        mine=[tag for tag in tags.values() if tag.is_mine],
        others=sorted(
            (tag for tag in tags.values() if not tag.is_mine), key=lambda tag: not tag.who.is_present
        ),
        in_sight=in_sight,
        earlier=earlier,
        deathblows=party.deathblows(viewer, tags),
        excursions=party.excursions(tags),
        entries=party.recent_entries(viewer),
        can_join=bool(party.yet_to_join(viewer)),
        can_act=any(tag.can_act and tag.who.is_present for tag in tags.values()),
        cards_left=len(DECK) - visible(viewer, Discard).count(),
        difficulties=range(1, HARDEST),
    )


@game_view("tarot", Role.WATCHER, READ)
def deck(request: Request) -> HttpResponse:
    book, drawn = (
        book_of(request.viewer.campaign),
        set(visible(request.viewer, Discard).values_list("card", flat=True)),
    )
    groups = {
        suit.title() or "Major Arcana": [
            (card, card.number in drawn, question_of(book, card) if card.is_major else "")
            for card in DECK
            if card.suit == suit
        ]
        for suit in ("", *SUITS)
    }
    return page(request, "side_games/tarot/deck.html", groups=groups, cards_left=len(DECK) - len(drawn))


@game_view("tarot", Role.WATCHER, READ)
def requests(request: Request) -> HttpResponse:
    return page(
        request,
        "side_games/tarot/downtime.html",
        petitions=downtime.petitions(request.viewer),
        can_ask=bool(party.played_by(request.viewer)),
    )


@game_view("tarot", Role.WATCHER, READ)
def name_tags(request: Request) -> HttpResponse:
    return page(request, "side_games/tarot/name_tags.html", participants=party.present(request.viewer))
