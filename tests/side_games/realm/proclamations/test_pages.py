import pytest

from side_games.realm.models import Bounty, Hex, Holding, Proclamation, Realm, Sentence, Speech
from side_games.realm.proclamations.rules import POWERS, suggested_stats
from tests.side_games.realm.pages import region
from tests.table import Browser, fresh


@pytest.fixture
def sentence(ours, player):
    assert (
        Browser(player).send("realm_add_sentence", ours, text="A <b>festival</b>\nfor all.").status_code
        == 204
    )
    return Sentence.objects.get()


def test_keywords_suggest_stats():
    assert suggested_stats("We empty the Treasury for new schools, says Marigold.") == [
        "Stability",
        "Funding",
    ]


def test_the_panel_shows_the_draft_and_only_possible_powers(ours, player, sentence):
    html = region("now", player, ours)
    assert "A &lt;b&gt;festival&lt;/b&gt; for all." in html
    assert "suggest Loyalty" in html
    assert "Enact a law" in html
    assert "Declare peace" not in html
    assert "own effect" not in html


def test_every_power_has_a_form_even_with_a_law_that_has_gone(ours, gm, sentence):
    Holding.objects.create(campaign=ours.campaign, realm=ours, rule="realm-law/gone")
    browser = Browser(gm)
    assert {browser.open("realm_tag_sentence", sentence, power).status_code for power in POWERS} == {200}


def test_a_player_tags_a_sentence_and_hears_what_she_cannot_afford(ours, player, sentence):
    browser = Browser(player)
    refused = browser.send("realm_tag_sentence", sentence, "invest", text="Hark.", stat="loyalty", amount=3)
    assert "can pay for 2 points" in refused.text
    browser.send(
        "realm_tag_sentence", sentence, "explore", text="Hark.", places=[Hex.objects.get(column=2).ref]
    )
    assert "Explore: C1" in region("now", player, ours)


def test_skipping_keeps_the_draft(ours, player, sentence):
    browser = Browser(player)
    browser.send("realm_skip_proclamation", ours, is_skipped="on")
    assert "after all" in region("now", player, ours)
    browser.send("realm_skip_proclamation", ours)
    assert (Speech.objects.get().is_skipped, Sentence.objects.count()) == (False, 1)


def test_the_gm_counts_a_bounty_as_done_and_the_player_pays(ours, gm, player):
    assert "What the people expect" not in region("standing", player, ours)
    bounty = Bounty.objects.create(campaign=ours.campaign, realm=ours, name="Goose", task="other", offer=2)
    Browser(gm).send("realm_overrule_bounty", bounty, is_fulfilled="on")
    assert "Pay or refuse" in region("standing", player, ours)
    assert Browser(player).send("realm_pay_bounty", bounty, paid=3).status_code == 422
    Browser(player).send("realm_pay_bounty", bounty, paid=2)
    assert fresh(ours).funding == 3


def test_everyone_reads_the_history_that_the_gm_dates(ours, gm, watcher):
    assert "Proclamations" not in region("world", watcher, ours)
    past = Proclamation.objects.create(campaign=ours.campaign, realm=ours, turn=1, date="Today", text="Hark.")
    Browser(gm).send("realm_amend_proclamation", past, date="Midsummer", text="Hark.")
    assert "Midsummer" in region("world", watcher, ours)
    assert "Midsummer" in Browser(watcher).open("realm_proclamations", ours).text


def test_a_free_player_is_offered_an_abandoned_realm(ours, teammate, watcher):
    Realm.objects.update(state="abandoned")
    assert "Claim it" in region("world", teammate, ours)
    assert "Claim it" not in region("world", watcher, ours)
    Browser(teammate).send("realm_claim_abandoned", ours, claimant=teammate.ref)
    assert fresh(ours).claimant == teammate
