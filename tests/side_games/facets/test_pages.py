import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from campaigns.removed_rows import take_out
from side_games.facets.models import Combatant
from tests.catalogue.forms import sent_by
from tests.side_games.facets.factories import CombatantFactory, ConflictFactory, ExposureFactory, FacetFactory
from tests.side_games.facets.helpers import change
from tests.table import Browser, fresh, play


def test_a_hidden_facet_counts_but_is_not_named_until_it_is_revealed(gm, player, foe, duel):
    Browser(gm).send("facets_new_facet", foe, name="Trollblood", kind="facet", hidden="on")
    browser = Browser(player)
    form = browser.open("facets_exchange", duel).text
    assert browser.send("facets_exchange", duel, trait="agility", faces="6").status_code == 204
    board = browser.open("facets").text
    assert "Bandit: A hidden facet" in board
    assert "Trollblood" not in form + board
    Browser(gm).send("facets_reveal", foe.facets.get())
    assert "Trollblood" in browser.open("facets").text


def test_the_odds_follow_her_choices(player, duel):
    preview = Browser(player).open("facets_exchange", duel, preview="", trait="vigor", other=1).text
    assert "3 dice" in preview
    assert "25/72" in preview


@pytest.mark.parametrize(("faces", "message"), [("6", "needs 2 dice, not 1"), ("6 7", "from 1 to 6")])
def test_real_dice_that_do_not_fit_roll_nothing(player, duel, faces, message):
    reply = Browser(player).send("facets_exchange", duel, trait="agility", faces=faces)
    assert (reply.status_code, fresh(duel).acted) == (422, False)
    assert message in reply.text


def test_the_outcome_table_is_the_gms_to_edit(gm, foe, duel):
    browser = Browser(gm)
    entry = ("facets-outcome", "success")
    sent = sent_by(browser.open("edit_homebrew", *entry).text, "main form")
    dealt = next(name for name in sent if name.endswith("dealt"))
    browser.send("edit_homebrew", *entry, **sent | {dealt: "scratch"})
    browser.send("facets_exchange", duel, trait="agility", faces="6 2")
    assert (fresh(foe).scratches, fresh(foe).steps) == (1, 0)


def test_the_gm_sets_health_and_a_player_only_her_gear(gm, player, hero):
    for member, steps in ((player, 0), (gm, 3)):
        browser = Browser(member)
        sent = sent_by(browser.open("facets_sheet", hero).text, "main form")
        browser.send("facets_sheet", hero, **sent | {"steps": 3, "weapon": "facets-weapon/bow"})
        assert (fresh(hero).steps, fresh(hero).weapon) == (steps, "facets-weapon/bow")


def test_a_guest_is_played_by_whoever_is_handed_her(gm, player, teammate, hero):
    browser = Browser(gm)
    sent = sent_by(browser.open("facets_new").text, "main form")
    browser.send("facets_new", **sent | {"name": "Sir Pip", "kind": "hero", "holder": teammate.ref})
    guest = Combatant.objects.get(name="Sir Pip")
    assert [Browser(each).open("facets_sheet", guest).status_code for each in (teammate, player)] == [
        200,
        403,
    ]


def test_a_fight_outlasts_a_removed_weapon_and_a_deleted_princess(gm, princess, hero, duel):
    def delete(move, row):
        take_out(move, row)
        move.say("Deleted")

    change(hero, weapon="facets-weapon/gone")
    play(gm, delete, princess)
    assert Browser(gm).send("facets_exchange", duel, trait="agility").status_code == 204
    assert "Wren against Bandit" in Browser(gm).open("facets").text


def test_the_board_takes_no_more_queries_as_it_fills(player, hero, duel):
    browser = Browser(player)

    def queries():
        browser.open("facets")
        with CaptureQueriesContext(connection) as made:
            browser.open("facets")
        return len(made)

    few = queries()
    for foe in CombatantFactory.create_batch(4, campaign=hero.campaign):
        ConflictFactory(hero=hero, foe=foe)
        FacetFactory(combatant=foe)
        ExposureFactory(combatant=foe)
    assert queries() == few
