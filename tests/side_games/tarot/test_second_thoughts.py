"""Undoing, overruling, and what is offered to whom."""

import pytest

from campaigns.models import Campaign
from side_games.tarot.models import Challenge, Gift, Petition
from tests.side_games.pages import do, press_undo
from tests.side_games.tarot.factories import CARD, GiftFactory
from tests.table import Browser, fresh, told


def ask(member, participant, wish):
    return do(member, "tarot_ask", participant=participant.ref, wish=wish)


def test_a_withdrawn_request_does_not_return_beside_a_new_one(player, wren):
    ask(player, wren, "Find the tailor")
    withdrawn = do(player, "tarot_withdraw", Petition.objects.get())
    ask(player, wren, "Follow the Marquis")
    assert "one downtime request" in press_undo(player, withdrawn).text
    assert Petition.objects.count() == 1


def test_what_she_did_in_a_game_session_that_has_ended_stays_done(campaign, player, wren):
    request = ask(player, wren, "Find the tailor")
    blessing = do(player, "tarot_use_blessing", GiftFactory(participant=wren))
    Campaign.objects.filter(pk=campaign.pk).update(game_session=2)
    assert [press_undo(player, entry).status_code for entry in (request, blessing)] == [422, 422]


def test_redoing_the_end_of_a_game_session_asks_about_a_request_that_has_come_back_since(gm, player, wren):
    request = ask(player, wren, "Find the tailor")
    first_end = do(gm, "end_game_session", 1)
    both_undone = do(gm, "undo", request)
    second_end_undone = do(gm, "undo", do(gm, "end_game_session", 1))
    do(gm, "undo", both_undone)
    do(gm, "undo", first_end)

    asked = press_undo(gm, second_end_undone)
    assert asked.status_code == 409
    assert "Later moves build on that one" in asked.text


def test_a_contest_that_was_called_off_does_not_return_beside_a_new_one(player, gm, wren, marquis):
    do(player, "tarot_contest", wren, rival=marquis.ref)
    called_off = do(player, "tarot_call_off", Challenge.objects.get())
    do(player, "tarot_contest", wren, rival=marquis.ref)
    assert "one contest at a time" in press_undo(gm, called_off).text


def test_a_card_is_not_undone_from_beneath_the_round_that_it_decided(gm, player, teammate, wren, marquis):
    do(player, "tarot_contest", wren, rival=marquis.ref)
    contest = Challenge.objects.get()
    hers = do(player, "tarot_draw", contest, "first", suit="swords", card=CARD["Two of Swords"])
    do(teammate, "tarot_draw", contest, "second", suit="swords", card=CARD["Two of Coins"])
    asked = press_undo(gm, hers)
    assert asked.status_code == 409
    assert "Marquis draws Two of Coins" in asked.text


def test_a_star_is_not_given_back_from_beneath_a_deathblow(gm, player, teammate, wren, marquis):
    stars = [do(teammate, "tarot_stars", marquis, delta=1) for _ in range(4)]
    do(player, "tarot_aim", marquis, striker=wren.ref)
    assert "aims a deathblow" in press_undo(gm, stars[0]).text
    assert fresh(marquis).stars_lost == 4


def test_the_gm_lifts_a_secret_curse_without_a_word_to_the_others(gm, player, teammate, wren):
    do(player, "tarot_add_gift", wren, kind="curse", name="Drawn to candles")
    do(gm, "tarot_remove_gift", Gift.objects.get())
    assert "The GM overruled" in told(player)
    assert told(teammate) == ""


@pytest.mark.parametrize(("stars", "is_offered"), [(3, True), (4, False)])
def test_a_blessing_is_offered_only_while_she_can_act(player, wren, stars, is_offered):
    blessing = GiftFactory(participant=wren)
    for _ in range(stars):
        do(player, "tarot_stars", wren, delta=1)
    browser = Browser(player)
    assert (browser.url("tarot_use_blessing", blessing) in browser.open("tarot").text) == is_offered
