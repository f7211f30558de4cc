"""An undo out of order keeps a sheet within the rules."""

import pytest

from campaigns.models import Entry
from princesses.models import Belief, Princess, Trait
from tests.factories import PrincessFactory, TraitFactory
from tests.table import Browser, fresh


def made(member, name, /, *args, **data):
    """The entry of a move that goes through."""
    response = Browser(member).agree(name, *args, **data)
    assert response.status_code == 204, response.text
    return Entry.objects.last()


def named_in_the_way(gm, entry):
    response = Browser(gm).send("undo", entry)
    assert response.status_code == 409, response.text
    return response.text


def test_a_scar_that_she_bears_is_neither_offered_nor_taken(player, kingdom):
    wren = PrincessFactory(kingdom=kingdom, holder=player, scars_owed=2)
    made(player, "take_scar", wren, rule="scar/proud")
    for page in (("take_scar", wren), ("add_trait", wren, "scar")):
        offered = Browser(player).open(*page).text
        assert ("scar/proud" in offered, "scar/shy" in offered) == (False, True)
        assert Browser(player).send(*page, rule="scar/proud").status_code == 422
    assert (Trait.objects.count(), fresh(wren).scars_owed) == (1, 1)


@pytest.mark.parametrize(
    ("had", "page", "sent"),
    [
        ("scar/proud", ("take_scar",), {"rule": "scar/proud"}),
        ("ability/unflinching", ("advance", "heart"), {"rule": "ability/unflinching"}),
        ("companion/pet", ("gain_companion",), {"companion": "companion/fairy"}),
    ],
)
def test_what_was_removed_cannot_come_back_once_its_place_is_taken(gm, player, kingdom, had, page, sent):
    wren = PrincessFactory(kingdom=kingdom, holder=player, scars_owed=1, heart_advances=1)
    removal = made(player, "remove_trait", TraitFactory(princess=wren, rule=had))
    made(player, page[0], wren, *page[1:], **sent)
    refusal = Browser(gm).agree("undo", removal)
    assert (refusal.status_code, Trait.objects.count()) == (422, 1)
    assert "too many" in refusal.text


def test_she_has_only_one_free_belief(gm, player, princess):
    made(player, "form_belief", princess, text="Tea mends all")
    erasure = made(player, "erase_belief", Belief.objects.get())
    made(player, "form_belief", princess, text="Geese are wise")
    assert "Geese are wise" in named_in_the_way(gm, erasure)


def test_a_belief_that_was_free_after_a_shattering_goes_with_it(gm, player, princess):
    old = Belief.objects.create(campaign=gm.campaign, princess=princess, text="Tea mends all")
    shattering = made(player, "shatter_belief", old)
    made(player, "form_belief", princess, text="Geese are wise")
    assert "Geese are wise" in named_in_the_way(gm, shattering)


def test_a_fourth_dot_goes_with_its_mastery(gm, player, kingdom):
    wren = PrincessFactory(kingdom=kingdom, holder=player, flash=3, prowess_advances=1)
    chosen = {"rule": "improvement/mastery", "rule:improvement/mastery": "prowess", "is_free": True}
    mastery = made(gm, "add_asset", kingdom, "improvement", **chosen)
    made(player, "advance", wren, "prowess", action="flash")
    assert "raises Flash to 4" in named_in_the_way(gm, mastery)


def test_heartful_cannot_be_taken_back_from_under_her_stress(gm, player, princess):
    heartful = made(gm, "add_asset", princess.kingdom, "boon", rule="boon/heartful", is_free=True)
    made(player, "nudge_track", princess, "stress", delta=11)
    assert Browser(gm).agree("undo", heartful).status_code == 422
    assert princess.kingdom.assets.count() == 1


def test_a_retirement_goes_with_her_last_scar(gm, player, princess):
    for scar in ("proud", "shy", "guilty"):
        TraitFactory(princess=princess, rule=f"scar/{scar}")
    Princess.objects.update(scars_owed=1)
    last = made(player, "take_scar", princess, rule="scar/marked")
    made(player, "retire", princess, path="stays")
    assert "retires" in named_in_the_way(gm, last)
