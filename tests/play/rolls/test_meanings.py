"""A roll labels its odds and its result in its own terms."""

import pytest
from bs4 import BeautifulSoup

from kingdoms.models import Kingdom
from play.models import Scene
from princesses.models import Princess
from pw_site.discord.telling import as_logged
from tests.api.bot import Bot
from tests.factories import AffairFactory, RelationFactory
from tests.play.helpers import grant
from tests.play.rolls.pages import Dialog, entry_of, rolls, words_of
from tests.table import Browser, fresh


def result_on(member, page="table"):
    return words_of(BeautifulSoup(Browser(member).open(page).text, "html.parser").select_one(".outcome"))


def odds_in(dialog, **changes):
    return [words_of(row) for row in dialog.preview(**changes).select(".chances tr")]


@pytest.fixture
def free_time(kingdom):
    Kingdom.objects.update(chaos=6)
    AffairFactory(kingdom=kingdom, number=1, step="free-time", free_time_opened=True)


@pytest.mark.parametrize(
    ("dice", "meaning"),
    [
        ((2, 1), "Costs 4 Stress"),
        ((5, 1), "Costs 1 Stress"),
        ((6, 1), "Costs no Stress"),
        ((6, 6), "Clears 1 Stress"),
    ],
)
def test_resisting_says_its_cost(wren, dice, meaning):
    rolls(wren, "resist", dice, attribute="prowess")
    assert result_on(wren.holder) == meaning


def test_the_log_the_display_discord_and_the_api_say_the_same(gm, wren):
    entry = entry_of(rolls(wren, dice=(5, 1)))
    assert result_on(gm) == result_on(gm, "display") == "She does it, at a price"
    assert "**She does it, at a price**" in as_logged(entry).payload()["content"]
    dice = Bot(gm).read("chronicle")["entries"][-1]["lines"][0]["dice"]
    assert (dice["outcome"], dice["label"], dice["meaning"]) == ("partial", "", "She does it, at a price")


def test_a_roll_from_an_older_release_keeps_its_word(gm, wren):
    entry = entry_of(rolls(wren, dice=(5, 1)))
    del entry.lines[0]["dice"]["meaning"]
    entry.save()
    assert result_on(gm) == "Partial"


def test_the_odds_of_resisting_go_by_cost(wren):
    assert odds_in(Dialog(wren.holder, "roll", wren, "resist"), attribute="prowess") == [
        "1 Costs 5 Stress 1/36 2.8%",
        "2 Costs 4 Stress 1/12 8.3%",
        "3 Costs 3 Stress 5/36 13.9%",
        "4 Costs 2 Stress 7/36 19.4%",
        "5 Costs 1 Stress 1/4 25.0%",
        "6 Costs no Stress 5/18 27.8%",
        "66 Clears 1 Stress 1/36 2.8%",
    ]


@pytest.mark.usefixtures("free_time")
@pytest.mark.parametrize(
    ("dice", "meaning"), [((1, 1), "Clears 1 Stress"), ((4, 1), "Too much: no Stress left, and an obsession")]
)
def test_indulging_is_never_a_fumble(wren, dice, meaning):
    rolls(wren, "indulge", dice)
    assert result_on(wren.holder) == meaning


@pytest.mark.usefixtures("free_time")
def test_calming_counts_its_effect_in_the_odds_and_the_result(wren):
    dialog = Dialog(wren.holder, "roll", wren, "calm")
    odds = odds_in(dialog, action="flash", push="stress")
    assert odds[:2] == ["1–3 Chaos falls by 2 1/4 25.0%", "4–5 Chaos falls by 3 4/9 44.4%"]
    dialog.submit((4, 1), action="flash", push="stress")
    assert (result_on(wren.holder), fresh(wren.kingdom).chaos) == ("Chaos falls by 3", 3)


@pytest.mark.usefixtures("free_time")
def test_reaching_out_starts_from_her_best_social_action(wren):
    Princess.objects.update(solid=4, foxy=3)
    RelationFactory(kingdom=wren.kingdom)
    assert Dialog(wren.holder, "roll", wren, "reach-out").data["action"] == ["foxy"]


@pytest.mark.usefixtures("free_time")
def test_a_headline_stops_at_what_there_is(wren):
    Kingdom.objects.update(chaos=1, standing=2, tier=2)
    rolls(wren, "calm", (6, 6))
    assert result_on(wren.holder) == "Chaos falls by 1"
    RelationFactory(kingdom=wren.kingdom, faction__tier=4)
    RelationFactory(kingdom=wren.kingdom, faction__tier=2)
    # The form starts with the nearer of the two.
    rolls(wren, "support", (6, 6))
    assert result_on(wren.holder) == "They give 2 Treasure"


def test_resisting_starts_from_the_attribute_that_went_wrong(wren):
    roll = rolls(wren, dice=(2, 1), action="tender")
    assert Dialog(wren.holder, "roll", wren, "resist", roll=roll.ref).data["attribute"] == ["resolve"]


class TestNoEffect:
    @pytest.fixture
    def dialog(self, wren):
        Scene.objects.create(campaign=wren.campaign, kingdom=wren.kingdom, their_tier=2)
        return Dialog(wren.holder, "roll", wren, "action", action="flash")

    def test_it_says_why_and_offers_the_ways_out(self, dialog):
        warning = dialog.preview().select_one(".in-vain")
        assert "This would have No Effect. Tier 0 against 2: −2." in words_of(warning)
        ways = [(way["data-chooses"], way["value"]) for way in warning.select("button")]
        assert ways == [
            ("push", "stress"),
            ("trade", "effect"),
            ("factors", "weapon"),
            ("factors", "potency"),
        ]
        for field, value in ways:
            assert "Limited Effect" in dialog.forecast(**{field: value})

    def test_a_six_does_not_say_that_she_does_it(self, dialog, player):
        dialog.submit((6, 1))
        assert result_on(player) == "It works, but with No Effect"


def test_push_specialty_and_abilities_stand_outside_the_folds(wren):
    form = Dialog(wren.holder, "roll", grant(wren, "ability/mighty"), "action", action="flash").form
    in_sight = [
        box for box in form.select("input:not([type=hidden]), select") if not box.find_parent("details")
    ]
    assert {box["name"] for box in in_sight} == {"push", "bonus", "offers"}
