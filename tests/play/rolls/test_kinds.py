from dataclasses import replace

import pytest
from django.core.exceptions import ImproperlyConfigured

from campaigns.models import Entry
from play.models import Roll
from play.rolls import registry
from play.rolls.moves.rolls import fumble_roll, gather_information, roll_action
from play.rolls.registry import KINDS
from tests.play.helpers import roll
from tests.table import Browser

# Rolls in databases and archives name these, and so do URLs.
RELEASED = """
    action group set-up command gather fumble explosion spark spell resist fortune subjects border engagement
    indulge calm project investigate reach-out support sway recover treatment borrow report submit-report
"""


def test_every_released_kind_keeps_its_slug():
    assert set(RELEASED.split()) <= KINDS.keys()


def test_two_kinds_cannot_share_a_slug():
    with pytest.raises(ImproperlyConfigured, match="'action'"):
        registry.register([replace(KINDS["action"], label="Another")])


def test_every_slug_fits_in_a_stored_roll():
    assert max(len(slug) for slug in KINDS) <= Roll._meta.get_field("kind").max_length


def test_a_kind_has_only_its_own_sort_of_url(player, wren):
    browser = Browser(player)
    assert browser.open("roll", wren, "fortune").status_code == 404
    assert browser.open("table_roll", "action").status_code == 404
    assert browser.open("roll", wren, "juggling").status_code == 404


@pytest.mark.parametrize(("dice", "shown"), [((1, 1), "fumble"), ((2, 1), "success"), ((6, 6), "success")])
def test_a_fumble_roll_fails_only_on_a_one(wren, dice, shown):
    roll(fumble_roll, wren, dice, position="")
    assert Entry.objects.get().lines[0]["dice"]["outcome"] == shown


@pytest.mark.parametrize(("make", "is_offered"), [(gather_information, True), (fumble_roll, False)])
def test_the_log_offers_to_tick_a_clock_only_by_some_kinds(gm, wren, make, is_offered):
    made = roll(make, wren, position="")
    browser = Browser(gm)
    assert (browser.url("apply_roll", made) in browser.open("table").text) == is_offered


def test_a_stored_roll_of_an_unknown_kind_is_shown_but_cannot_be_amended(gm, wren):
    roll(roll_action, wren)
    Roll.objects.update(kind="juggling")
    browser = Browser(gm)
    assert "Wren rolls Flash" in browser.open("table").text
    assert browser.open("amend", Entry.objects.get()).status_code == 404
