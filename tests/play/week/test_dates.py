from datetime import UTC, datetime
from unittest.mock import patch

import pytest
from icalendar import Calendar

from campaigns.engine.refusals import Refused
from campaigns.models import DateAnswer, Entry, GameDate
from tests.play.evening import words
from tests.table import Browser, fresh, undo


@pytest.fixture(autouse=True)
def in_january():
    with patch("django.utils.timezone.now", return_value=datetime(2027, 1, 4, tzinfo=UTC)):
        yield


def set_date(browser, when, **more):
    return browser.send("set_game_date", **{"starts_at": when, "zone": "Europe/London", **more})


def offer(browser, *days):
    times = dict(zip(("first", "second", "third"), (f"2027-02-{day}T19:00" for day in days), strict=False))
    return browser.send("offer_game_dates", zone="UTC", **times)


def event(browser):
    [found] = Calendar.from_ical(browser.open("calendar_file").content).walk("VEVENT")
    return found


@pytest.mark.parametrize(
    ("typed", "in_new_york"),
    [("2027-03-05T19:00", "14:00 EST"), ("2027-03-19T19:00", "15:00 EDT"), ("2027-04-02T19:00", "14:00 EDT")],
)
def test_everyone_reads_the_time_in_her_own_zone_on_that_date(gm, player, typed, in_new_york):
    set_date(Browser(gm), typed)
    hers = Browser(player)
    hers.post("/accounts/time-zone/", {"zone": "America/New_York"})
    assert in_new_york in words(hers.open("week"))
    assert fresh(gm.user).time_zone == "Europe/London"


def test_a_time_that_cannot_be_meant_gets_a_message_at_its_field(gm):
    browser = Browser(gm)
    for typed, message in {
        "2027-03-28T01:30": "does not exist",
        "2027-10-31T01:30": "happens twice",
        "2027-01-01T19:00": "has passed",
        "0001-01-01T00:00": "has passed",
        "9999-12-31T23:59": "before the end of 2029",
        "Friday": "Give a day and a time",
    }.items():
        response = set_date(browser, typed)
        assert message in response.text
        assert 'data-for="starts_at"' in response.text
    assert "from the list" in set_date(browser, "2027-03-05T19:00", zone="Mars/Olympus").text
    assert not GameDate.objects.exists()


def test_the_gm_picks_an_offer_and_its_answers_stay(gm, player):
    host, guest = Browser(gm), Browser(player)
    offer(host, 10, 11)
    first, second = GameDate.objects.all()
    assert guest.open("week_count").json()["count"] == 1
    for date, reply in ((first, "no"), (second, "maybe"), (second, "yes")):
        guest.send("answer_game_date", date, reply=reply)
    assert guest.open("week_count").json()["count"] == 0
    host.send("pick_game_date", second)
    assert GameDate.objects.get().starts_at == second.starts_at
    assert f"Yes (1) {player.name}" in words(host.open("week"))
    undo(gm, Entry.objects.last())
    assert list(GameDate.objects.all()) == [first, second]
    assert DateAnswer.objects.count() == 2


def test_moving_a_date_asks_everyone_again_and_changing_its_place_does_not(gm, player):
    host, guest = Browser(gm), Browser(player)
    set_date(host, "2027-02-05T19:00")
    date = GameDate.objects.get()
    answer = {"reply": "yes", "seen": int(date.starts_at.timestamp())}
    guest.send("answer_game_date", date, **answer)
    set_date(host, "2027-02-05T19:00", place="The attic")
    assert DateAnswer.objects.exists()
    set_date(host, "2027-02-06T19:00")
    assert "has moved" in guest.send("answer_game_date", date, **answer).text
    assert not DateAnswer.objects.exists()


def test_six_times_can_be_on_offer_even_after_an_undo(gm):
    browser = Browser(gm)
    offer(browser, 10, 11, 12)
    offer(browser, 13, 14, 15)
    assert "At most 6" in offer(browser, 16).text
    browser.send("call_off_game_date", GameDate.objects.first())
    withdrawal = Entry.objects.last()
    offer(browser, 16)
    with pytest.raises(Refused, match="At most 6"):
        undo(gm, withdrawal)


def test_a_calendar_follows_one_event_as_it_moves_is_called_off_and_comes_back(gm):
    browser = Browser(gm)
    place = "Zoë's; <b>, END:VEVENT 🌸"
    set_date(browser, "2027-02-05T19:00", place=place.replace(" END", "\r\nEND"))
    seen = [event(browser)]
    offer(browser, 12)
    browser.send("pick_game_date", GameDate.objects.get(state="offered"))
    seen.append(event(browser))
    browser.agree("call_off_game_date", GameDate.objects.get())
    seen.append(event(browser))
    undo(gm, Entry.objects.last())
    seen.append(event(browser))
    assert seen[0]["location"] == place
    assert len({each["uid"] for each in seen}) == 1
    assert [each.start.day for each in seen] == [5, 12, 12, 12]
    assert [each["status"] for each in seen] == ["CONFIRMED", "CONFIRMED", "CANCELLED", "CONFIRMED"]
    sequences = [each["sequence"] for each in seen]
    assert sequences == sorted(set(sequences))


def test_a_redo_cannot_give_the_next_game_session_a_second_date(gm):
    browser = Browser(gm)
    set_date(browser, "2027-02-05T19:00")
    browser.send("undo", Entry.objects.last())
    undoing = Entry.objects.last()
    set_date(browser, "2027-02-12T19:00")
    assert "only one date" in browser.agree("undo", undoing).text
    assert event(browser).start.day == 12


def test_whoever_is_late_finds_the_calls_link_until_the_game_session_is_over(gm, player):
    set_date(Browser(gm), "2027-01-05T19:00", hours=3, place="<b>Call</b> at https://example.org/us")
    for hour, is_shown in ((18, True), (21, True), (22, False)):
        with patch("django.utils.timezone.now", return_value=datetime(2027, 1, 5, hour, tzinfo=UTC)):
            page = Browser(player).open("week").text
        assert ('&lt;b&gt;Call&lt;/b&gt; at <a href="https://example.org/us"' in page) == is_shown
