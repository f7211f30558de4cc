from xml.etree import ElementTree

import pytest
from django.core.exceptions import PermissionDenied

from catalogue.queries import book_of
from catalogue.rules.book import Book
from side_games.tarot.models import Discard, Draw
from side_games.tarot.moves import challenges, deck
from side_games.tarot.rules.art.faces import face
from side_games.tarot.rules.cards import DECK
from side_games.tarot.rules.meanings import omen_of, question_of
from tests.table import play, told, undo


def test_every_card_has_a_picture_of_its_own_and_pips_match_ranks():
    pictures = set()
    for card in DECK:
        figures = ElementTree.fromstring(face(card)).findall("g")
        pictures.add(b"".join(map(ElementTree.tostring, figures)))
        assert not 1 <= card.rank <= 10 or len(figures) == card.rank
    assert len(pictures) == 78
    assert (DECK[8].name, DECK[11].name) == ("Strength", "Justice")


def test_every_card_has_its_words_and_copes_without_them(campaign):
    book = book_of(campaign)
    assert all(key in book and omen_of(book, card) for card in DECK for key in card.keys)
    assert len({question_of(book, card) for card in DECK[:22]}) == 22
    assert question_of(Book([]), DECK[0]) == "Is this deed in the spirit of The Fool?"


def test_no_card_comes_twice_until_the_deck_runs_out(player, wren):
    for _ in range(78):
        play(player, challenges.face_challenge, wren, "cups", 0)
    assert sorted(Draw.objects.values_list("card", flat=True)) == list(range(78))
    play(player, challenges.face_challenge, wren, "cups", 0)
    assert Discard.objects.count() == 1
    assert "runs out" in told(player)


def test_undoing_a_draw_does_not_tell_the_next_card(gm, player, wren):
    entry = play(player, challenges.face_challenge, wren, "cups", 0, dice=[1])
    with pytest.raises(PermissionDenied):
        undo(player, entry)
    undo(gm, entry)
    play(player, challenges.face_challenge, wren, "cups", 0, dice=[78])
    assert Draw.objects.get().face.name == "King of Wands"


def test_only_the_gm_reshuffles(solo, gm, player):
    solo("cups", 1, "The Sun")
    with pytest.raises(PermissionDenied):
        play(player, deck.reshuffle_deck)
    play(gm, deck.reshuffle_deck)
    assert not Discard.objects.exists()
