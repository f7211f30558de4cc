import pytest

from campaigns.engine.edits import Edits
from campaigns.engine.refusals import Refused
from princesses.moves import holding
from princesses.queries import active, cards
from tests.factories import PrincessFactory
from tests.table import Browser, fresh, play, told, undo

SECRET = "Afraid of moths"


def readers(princess, *members):
    return [member for member in members if SECRET in Browser(member).open("princess", princess).text]


def test_private_notes_are_for_her_holder_and_the_gms(gm, player, teammate, watcher, princess):
    Browser(player).send("save_private_notes", princess, text=SECRET)
    assert readers(princess, gm, player, teammate, watcher) == [gm, player]
    assert told(teammate) == ""


def test_private_notes_follow_a_hand_over(gm, player, teammate, princess):
    play(player, holding.save_private_notes, princess, Edits({"text": SECRET}))
    play(gm, holding.hand_over, princess, teammate)
    assert readers(princess, player, teammate) == [teammate]


def test_undoing_a_hand_over_gives_the_private_notes_back(gm, player, teammate, princess):
    play(player, holding.save_private_notes, princess, Edits({"text": SECRET}))
    undo(gm, play(gm, holding.hand_over, princess, teammate))
    assert readers(princess, player, teammate) == [player]


def test_a_loan_passed_on_still_returns_to_her_own_player(gm, player, teammate, princess):
    for borrower in (teammate, gm):
        play(gm, holding.lend, princess, borrower)
        assert fresh(princess).holder == borrower
    play(gm, holding.return_loans)
    assert (fresh(princess).holder, fresh(princess).is_lent, fresh(princess).lent_by) == (player, False, None)


def test_an_npc_is_at_a_players_table_only_while_lent(gm, player, kingdom):
    npc = PrincessFactory(kingdom=kingdom, is_npc=True)
    assert (len(cards(gm, kingdom)), len(cards(player, kingdom)), len(cards(player))) == (1, 0, 1)
    play(gm, holding.lend, npc, player)
    assert [card.princess for card in cards(player, kingdom)] == list(active(kingdom)) == [npc]
    play(gm, holding.return_loans)
    assert (cards(player, kingdom), fresh(npc).holder) == ([], None)


def test_the_first_player_to_claim_her_has_her(gm, player, teammate, kingdom):
    npc = PrincessFactory(kingdom=kingdom, is_npc=True)
    play(gm, holding.open_to_claim, npc, True)
    play(player, holding.claim, npc)
    with pytest.raises(Refused):
        play(teammate, holding.claim, npc)
    assert (fresh(npc).holder, fresh(npc).is_npc) == (player, False)
