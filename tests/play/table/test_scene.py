"""The scene on the table: its terms, its clocks, and the consequences that it suggests."""

import pytest
from bs4 import BeautifulSoup

from campaigns.models import Clock, Entry
from kingdoms.models import Kingdom
from play.models import Consequence
from tests.campaigns.tapping import as_it_stands
from tests.factories import ClockFactory, KingdomFactory, PrincessFactory
from tests.play.rolls.pages import Dialog, rolls, words_of
from tests.table import Browser, fresh, told


def region(seat, name):
    return BeautifulSoup(seat.table().text, "html.parser").find(id=name)


def press(seat, name, label, /, **typed):
    """Tap the button with this label, as a browser would."""
    button = next(each for each in region(seat, name).select("button") if words_of(each) == label)
    form = button.find_parent("form")
    sent = {**as_it_stands(form), **typed}
    if button.get("name"):
        sent[button["name"]] = button["value"]
    response = seat.post(form["action"], sent, headers={"HX-Request": "true"})
    assert response.status_code == 204, response.text
    return form["action"], sent


def lit(host):
    return [words_of(chip) for chip in region(host, "scene").select('[aria-pressed="true"]')]


def suggested(seat):
    return [words_of(button) for button in region(seat, "suggested").select("button")]


@pytest.fixture
def alarm(host, wren):
    host.begin()
    press(host, "clocks", "Hostile", name="Alarm")
    return Clock.objects.get(name="Alarm")


def test_a_chip_sets_one_term_and_leaves_the_rest(host, hers, wren):
    Dialog(host.member, "set_scene", host.kingdom).submit(threat="Moths")
    press(host, "scene", "Desperate")
    press(host, "scene", "Great")
    assert lit(host) == ["Desperate", "Great"]
    assert "Moths" in words_of(region(hers, "scene"))
    assert "Rolls are Desperate · Great Effect" in words_of(region(hers, "princesses"))


def test_the_chip_that_is_lit_is_the_effect_that_a_roll_would_have(host, hers, wren):
    Dialog(host.member, "set_scene", host.kingdom).submit(their_tier=2)
    assert lit(host) == ["Risky", "None"]
    assert "Risky · No Effect · against Tier 2" in words_of(region(hers, "princesses"))
    assert [words_of(chip) for chip in region(host, "scene").select("[disabled]")] == ["Great", "Extreme"]
    press(host, "scene", "Standard")
    assert rolls(wren, dice=(6, 1)).effect == 2


def test_an_affairs_clocks_stand_apart_from_the_long_running_ones(host, hers, alarm):
    ClockFactory(campaign=alarm.campaign, name="The glasshouse")
    for seat in (host, hers):
        clocks = region(seat, "clocks")
        assert "Alarm 0/6 hostile" in words_of(clocks.select_one(".scene-clocks"))
        assert "The glasshouse" in words_of(clocks.select_one("details:not([open])"))
        assert "glasshouse" not in words_of(clocks.select_one(".scene-clocks"))


def test_undoing_a_new_clock_leaves_nothing_of_it(host, alarm):
    host.do("undo", Entry.objects.last())
    assert (Clock.objects.count(), host.affair.props.count()) == (0, 0)


@pytest.mark.parametrize("is_ticked", [True, False])
def test_ending_an_affair_offers_to_put_its_own_clocks_away(host, alarm, is_ticked):
    other = ClockFactory(campaign=alarm.campaign, name="The glasshouse")
    dialog = Dialog(host.member, "end_affair", host.affair)
    assert "Put its clocks away: Alarm" in words_of(dialog.form)
    if not is_ticked:
        del dialog.data["puts_clocks_away"]
    dialog.submit()
    assert (fresh(alarm).put_away, fresh(other).put_away) == (is_ticked, False)


@pytest.mark.parametrize(("position", "level"), [("controlled", 1), ("risky", 2), ("desperate", 3)])
def test_three_consequences_suit_the_position(host, hers, wren, alarm, position, level):
    rolls(wren, dice=(4, 1), position=position)
    tick, harm, _trouble = suggested(host)
    assert (tick, harm.partition(":")[0]) == (f"Alarm +{level}", f"Harm {level}")
    assert suggested(hers) == []

    press(host, "suggested", tick)
    assert suggested(host) == []
    assert f"Wren faces {level} tick" in told(wren.holder)
    assert "on Alarm" in words_of(region(hers, "waiting"))
    press(hers, "waiting", "Take it")
    assert fresh(alarm).filled == level


def test_a_success_suggests_nothing_and_a_fumble_twice(host, wren, alarm):
    rolls(wren, dice=(6, 1))
    assert suggested(host) == []
    rolls(wren, dice=(1, 1), position="desperate")
    press(host, "suggested", "Alarm +3")
    # The second is Risky.
    press(host, "suggested", "Alarm +2")
    assert suggested(host) == []


def test_a_friends_success_leaves_her_consequence_on_offer(host, wren, isolde, alarm):
    rolls(wren, dice=(4, 1))
    rolls(isolde, dice=(6, 1))
    press(host, "suggested", "Alarm +2")
    assert Consequence.objects.get().princess == wren


def test_a_segment_sets_the_clock_whatever_has_happened_since(host, alarm):
    form = region(host, "clocks").select_one(".segments")
    host.do("tick_clock", alarm, delta=5)
    second = form.select_one('[aria-label="Alarm 2"]')
    host.do("tick_clock", alarm, **as_it_stands(form) | {"delta": second["value"]})
    assert fresh(alarm).filled == 2


def test_with_no_clock_the_scene_supplies_the_suggestion(host, wren):
    Dialog(host.member, "set_scene", host.kingdom).submit(threat="The gander", in_the_wilds="on")
    rolls(wren, dice=(4, 2))
    chaos, _harm, trouble = suggested(host)
    assert chaos == "Chaos +2"
    press(host, "suggested", trouble)
    assert Consequence.objects.get().text == "Cornered (The gander)"


def test_a_consequence_does_not_name_a_secret_clock(host, hers, wren, alarm):
    Clock.objects.update(audience="", name="The queen wakes")
    rolls(wren, dice=(4, 1))
    press(host, "suggested", "The queen wakes (secret) +2")
    assert "Wren faces 2 ticks on a clock" in told(wren.holder)
    assert "queen" not in hers.table().text


def test_a_second_tap_on_take_it_is_answered_as_the_first_was(host, hers, wren, alarm):
    rolls(wren, dice=(4, 1))
    press(host, "suggested", "Alarm +2")
    url, sent = press(hers, "waiting", "Take it")
    assert hers.post(url, sent, headers={"HX-Request": "true"}).status_code == 204
    assert fresh(alarm).filled == 2
    assert hers.post(url, sent | {"key": "another"}, headers={"HX-Request": "true"}).status_code == 404


def test_a_guest_sees_the_affair_that_she_is_on(host, teammate, wren):
    abroad = KingdomFactory(campaign=wren.campaign, name="Thornmere", tier=3)
    guest = PrincessFactory(kingdom=abroad, holder=teammate, name="Isolde")
    host.begin("Goose day")
    Dialog(host.member, "set_scene", host.kingdom).submit(their_tier=2)
    assert "Goose day" not in Browser(teammate).open("table").text.partition('id="log"')[0]
    host.do("join_affair", host.affair, princess=guest.ref)
    page = BeautifulSoup(Browser(teammate).open("table").text, "html.parser")
    assert "Goose day" in words_of(page.find(id="scene"))
    assert "Rolls are Risky · Great Effect" in words_of(page.select_one(".own"))
    host.end()
    assert Browser(teammate).open("table").context["kingdom"] == abroad


def test_rewards_chaos_and_complications_share_a_screen_and_a_tap(host, wren):
    Kingdom.objects.update(tier=1)
    host.begin()
    host.end(threat_tier=3, wilds="noisy")
    totals = [words_of(row) for row in region(host, "now").select(".total")]
    assert {"Standing+4", "Chaos+5"} <= set(totals)
    press(host, "now", "Apply all three")
    assert set(host.affair.applied.values_list("step", flat=True)) == {"rewards", "chaos", "complications"}


def test_revealing_a_clock_that_was_put_away_brings_it_back(host, alarm):
    host.do("put_clock_away", alarm)
    host.do("reveal_prop", host.affair.props.get())
    assert told(host.member).splitlines()[0] == "Alarm is back on the table"


def test_undoing_a_roll_from_an_ended_game_session_names_its_end(host, wren):
    rolls(wren, dice=(6, 1))
    roll = Entry.objects.last()
    host.end_game_session()
    assert "Game session 1 ends" in host.asked("undo", roll)
