"""Renaming, removing and undoing, and what is offered to a hero who is down."""

import pytest

from side_games.facets.models import Combatant
from tests.side_games.facets.factories import ExposureFactory
from tests.side_games.facets.helpers import change, written
from tests.side_games.pages import do, edit, links_on, press_undo
from tests.table import Browser, fresh, told


def gain(gm, who, condition):
    do(gm, "facets_new_facet", who, name=condition, kind="condition")
    return who.facets.latest("pk")


def test_a_renamed_princess_fights_under_her_new_name(gm, player, princess, duel):
    old_name = princess.name
    do(player, "facets_exchange", duel, trait="agility", faces="6 2")
    edit(player, "edit_princess", princess, name="Linnet")
    board = Browser(player).open("facets").text
    assert "Linnet against Bandit" in board
    assert "Success: Linnet deals a wound" in board
    do(gm, "facets_turn")
    second = do(player, "facets_exchange", duel, trait="agility", faces="2 2")
    assert old_name not in str(second.lines)
    assert old_name not in Browser(gm).open("facets_sheet", duel.hero).text


def test_removing_a_bleeding_condition_stops_its_bleeding_and_no_other(gm, hero):
    first = gain(gm, hero, "Bleeding Wound")
    second = gain(gm, hero, "Bleeding Nose")
    do(gm, "facets_remove_facet", first)
    do(gm, "facets_scene")
    assert fresh(hero).steps == 1
    do(gm, "facets_remove_facet", second)
    do(gm, "facets_scene")
    assert fresh(hero).steps == 1
    assert f"{hero} stops bleeding" in told(gm)


def test_removing_a_wound_that_was_staunched_leaves_the_other_bleeding(gm, hero):
    staunched = gain(gm, hero, "Bleeding Wound")
    gain(gm, hero, "Bleeding Nose")
    do(gm, "facets_end_danger", hero.exposures.first())
    do(gm, "facets_remove_facet", staunched)
    assert hero.exposures.count() == 1


def test_a_bleeding_condition_that_heals_stops_bleeding(gm, hero):
    gain(gm, hero, "Bleeding Wound")
    do(gm, "facets_recover", hero, weeks=12, resting="True")
    assert (written(hero), hero.exposures.count()) == ([], 0)


@pytest.mark.parametrize(
    ("health", "offered"),
    [
        ({"steps": 3}, {"Trade blows", "New conflict", "Face it", "Edit"}),
        ({"steps": 4}, {"Face it", "Edit"}),
        ({"steps": 5}, {"Face Death", "Edit"}),
        ({"steps": 5, "is_dead": True}, set()),
    ],
    ids=["Mauled", "Incapacitated", "dying", "dead"],
)
def test_a_hero_is_offered_only_what_she_can_do(player, hero, duel, health, offered):
    ExposureFactory(combatant=hero)
    change(hero, **health)
    actions = {"Trade blows", "New conflict", "Face it", "Face Death", "Edit", "Recover"}
    assert links_on(player, "facets").keys() & actions == offered


def test_an_incapacitated_hero_trades_blows_only_if_the_gm_overrules(gm, player, hero, duel):
    change(hero, steps=4)
    refusal = Browser(player).send("facets_exchange", duel, trait="agility")
    assert refusal.status_code == 422
    assert "Incapacitated" in refusal.text
    assert Browser(gm).send("facets_exchange", duel, trait="agility").status_code == 409
    assert Browser(gm).send("facets_turn").status_code == 204


def test_a_wound_is_offered_as_a_condition_only_while_a_slot_is_free(gm, player, hero, duel):
    change(hero, condition_slots=1)
    do(player, "facets_exchange", duel, trait="agility", faces="2 3")
    assert "Make it a condition" in Browser(player).open("facets_settle", duel).text
    gain(gm, hero, "Dizzy")
    assert "Make it a condition" not in Browser(player).open("facets_settle", duel).text


def test_the_gm_is_asked_before_a_roll_against_a_danger_is_lost(gm, player, hero):
    do(gm, "facets_expose", hero, danger="facets-danger/fire", scale=0)
    asked = Browser(gm).send("facets_turn")
    assert asked.status_code == 409
    assert f"{hero}: Fire" in asked.text
    edit(player, "facets_face", hero.exposures.get())
    assert Browser(gm).send("facets_turn").status_code == 204


def test_a_conflict_that_she_ended_does_not_return_in_a_later_scene(gm, player, duel):
    ended = do(player, "facets_end", duel)
    do(gm, "facets_scene")
    assert press_undo(player, ended).status_code == 403
    assert "Scene 2 begins" in press_undo(gm, ended).text


def test_a_turn_is_not_undone_from_beneath_a_later_one(gm, hero):
    second = do(gm, "facets_turn")
    do(gm, "facets_turn")
    assert "Turn 3 begins" in press_undo(gm, second).text


def test_two_first_conflicts_are_undone_apart(gm, player, hero):
    edit(gm, "facets_new", name="Bandit")
    edit(gm, "facets_new", name="Wolf")
    bandit, wolf = Combatant.objects.filter(princess=None).order_by("pk")
    first = do(player, "facets_engage", hero=hero.ref, foe=bandit.ref)
    do(player, "facets_engage", hero=hero.ref, foe=wolf.ref)
    assert press_undo(player, first).status_code == 204


def test_a_removed_condition_does_not_return_to_a_slot_that_is_taken(gm, hero):
    change(hero, condition_slots=1)
    removed = do(gm, "facets_remove_facet", gain(gm, hero, "Dizzy"))
    gain(gm, hero, "Winded")
    assert "no slot free" in press_undo(gm, removed).text
    assert written(hero) == ["Winded"]
