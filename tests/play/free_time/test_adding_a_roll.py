"""A rolled Free Time activity needs only a form, a move and a row of the table. Here is a whole one."""

import re
from unittest.mock import patch

import pytest

from campaigns.engine.kinds import move_kind
from campaigns.models import Entry
from campaigns.rules.sums import Sum
from catalogue.rules.conditions import Condition
from kingdoms.moves import stats
from play.free_time.moves.budget import spend_action
from play.free_time.queries.budgets import budget_of
from play.free_time.rolled import FreeTimeRoll
from play.models import Roll
from play.rolls import registry
from play.rolls.forms.actions import OPPOSITION, BaseActionForm
from play.rolls.moves.acting import act
from play.rolls.queries.planners import plan_action_roll
from play.rolls.rules.meanings import by_amount
from play.rolls.rules.outcomes import one_to_five
from princesses.moves import tracks
from tests.factories import AffairFactory, KingdomFactory
from tests.play.helpers import grant
from tests.table import Browser, fresh, told, undo


class ForageForm(BaseActionForm):
    without = ("clock", *OPPOSITION)
    usual_actions = ("supple",)


@move_kind("forage")
def forage(move, princess, choices, faces=None):
    spend_action(move, princess, "forage", "Forage", choices.action)
    roll, _ = act(move, princess, "forage", "forages", choices, faces)
    found = Sum.of("Foraging", one_to_five(roll.result.outcome))
    stats.change_treasure(move, tracks.home(move, princess), found)


FORAGE = FreeTimeRoll(
    slug="forage",
    label="Forage in the wilds",
    conditions=(Condition.FREE_TIME, Condition.PROJECT),
    form=ForageForm,
    planner=plan_action_roll,
    move=forage,
    meaning=by_amount("The kingdom gains {} Treasure", one_to_five),
)


@pytest.fixture(autouse=True)
def foraging():
    with patch.dict(registry.KINDS):
        registry.register([FORAGE])
        yield


@pytest.fixture
def kingdom(campaign):
    kingdom = KingdomFactory(campaign=campaign, treasure=0)
    AffairFactory(kingdom=kingdom, step="free-time", game_session=campaign.game_session)
    return kingdom


def go_foraging(princess, faces):
    form = {"action": "supple", "effect": 2, "faces": faces}
    assert Browser(princess.holder).send("roll", princess, "forage", **form).status_code == 204


def test_the_free_time_page_leads_to_its_form_and_its_odds(player, wren):
    browser = Browser(player)
    link = re.search(r'href="([^"]+)"[^>]*>\s*Forage in the wilds\s*<', browser.open("table").text)
    form = browser.get(link[1]).text
    assert "Wren: Forage in the wilds" in form
    assert "Supple: 2 dice" in form


def test_rolling_it_spends_an_action_and_applies_its_move(player, wren):
    go_foraging(wren, "6 2")
    assert Roll.objects.get().kind == "forage"
    assert fresh(wren.kingdom).treasure == 3
    assert budget_of(fresh(wren)).left == 1
    assert "Wren forages" in told(player)


def test_the_modifiers_of_its_conditions_reach_it(player, wren):
    grant(wren, "improvement/workshop")
    preview = Browser(player).open("roll", wren, "forage", preview="", action="supple", effect=2)
    assert "Workshop" in preview.text


def test_a_gm_can_amend_it(gm, wren):
    go_foraging(wren, "6 2")
    amended = Browser(gm).send("amend", Entry.objects.get(), action="supple", effect=2, faces="4 2")
    assert amended.status_code == 204
    assert fresh(wren.kingdom).treasure == 2
    assert budget_of(fresh(wren)).left == 1


def test_a_gm_can_undo_it(gm, wren):
    go_foraging(wren, "6 2")
    undo(gm, Entry.objects.get())
    assert fresh(wren.kingdom).treasure == 0
    assert budget_of(fresh(wren)).left == 2
