"""A realm's report and the chronicle read as the game's words, and show every die."""

import pytest
from bs4 import BeautifulSoup

from side_games.realm.models import Edge, Effect, Leader, Settlement
from tests.side_games.pages import do, edit
from tests.table import Browser, told

pytestmark = pytest.mark.usefixtures("gm")


def main_of(response):
    return BeautifulSoup(response.text, "html.parser").main


def report_of(member, realm):
    return main_of(Browser(member).open("realm_sheet_report", realm, 1)).text


def test_handing_a_realm_over_names_who_runs_it(gm, teammate, ours):
    edit(gm, "realm_sheet_override", ours, claimant=teammate.ref)
    assert told(gm) == f"Lanternfall is run by {teammate.name}"


def test_a_change_to_a_realm_uses_the_words_of_its_form(gm, player, ours):
    edit(gm, "realm_sheet_override", ours, economy=5, silent_turns=2, colour=3)
    changes = "Economy 3 → 5, turns without a proclamation 0 → 2, colour 1 → 4"
    assert f"The GM sets {changes}" in report_of(player, ours)


def test_a_change_to_a_modifier_is_in_plain_words(gm, player, ours):
    do(gm, "realm_sheet_new_effect", ours, name="Fog", stat="all", amount=-1, turns_left=2)
    edit(gm, "realm_sheet_effect", Effect.objects.get(), stat="economy", amount=2, turns_left="")
    changes = "applies to all stats → Economy, modifier −1 → +2, lasts until it is removed"
    assert f"The GM changes Fog: {changes}" in report_of(player, ours)


def test_a_change_to_an_edge_is_in_plain_words(gm, player, ours, theirs):
    do(gm, "realm_sheet_new_edge", ours, name="Maps", tags="any", amount=1)
    terms = {"tags": "take-land", "against": theirs.ref, "gives_advantage": "on", "is_used_up": "on"}
    edit(gm, "realm_sheet_edge", Edge.objects.get(), **terms, last_turn=4)
    changes = (
        "applies to Any check → Take Land, only against Thornmere, gives advantage, "
        "the first check uses it up, runs out after turn 4"
    )
    assert f"The GM changes Maps: {changes}" in report_of(player, ours)


def test_a_change_to_a_leader_or_a_mayor_is_in_plain_words(player, ours):
    do(player, "realm_sheet_new_leader", ours, name="Ada")
    edit(player, "realm_sheet_leader", Leader.objects.get(), office="General", is_ruler="on", is_npc="on")
    for mayor in ("Bea", "Cass", ""):
        edit(player, "realm_edit_settlement", Settlement.objects.get(), mayor=mayor)
    for text in (report_of(player, ours), told(player)):
        assert "Ada: takes office as General, rules the realm, is not a player's character" in text
        for change in ("Bea becomes mayor", "mayor Bea → Cass", "has no mayor now"):
            assert f"Lanternfall Town: {change}" in text


@pytest.mark.parametrize(
    ("edge", "name", "kept", "total"), [(1, "advantage", "better", 18), (-1, "disadvantage", "worse", 5)]
)
def test_both_dice_show_in_the_forecast_the_log_and_the_report(gm, player, ours, edge, name, kept, total):
    browser = Browser(player)
    choices = {"stat": "economy", "edge": edge}
    assert f"The {kept} of two d20s" in browser.open("realm_sheet_check", ours, preview="", **choices).text
    do(gm, "realm_sheet_check", ours, faces="4 17", **choices)
    dice = main_of(browser.open("chronicle")).select_one(".throw .dice")
    assert list(dice.stripped_strings) == ["4", "17"]
    report = report_of(player, ours)
    assert f"Economy {total} against 10" in report
    assert f"(with {name})" in report
    assert f"The {kept} of two dice, 4 and 17" in report


def test_one_die_is_explained_when_advantage_is_cancelled(gm, player, ours):
    do(gm, "realm_sheet_new_edge", ours, name="Maps", tags="any", gives_advantage="on")
    choices = {"stat": "economy", "edge": -1}
    forecast = Browser(player).open("realm_sheet_check", ours, preview="", **choices)
    assert "Advantage and disadvantage cancel" in forecast.text
    do(gm, "realm_sheet_check", ours, faces="12", **choices)
    assert "One die, as advantage and disadvantage cancel" in report_of(player, ours)
