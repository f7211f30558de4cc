"""What a page asks when its stream does not get through."""

import pytest

from campaigns.models import Role
from campaigns.moves.clocks import start_clock
from campaigns.moves.members import change_role
from catalogue.models import catalogue_changed
from tests.table import Browser, play


class Poller:
    def __init__(self, member, **query):
        self.browser, self.query, self.cursor = Browser(member), query, ""
        assert self.topics() == [["*"]]

    def topics(self):
        reply = self.browser.open("stream", after=self.cursor, **self.query).json()
        self.cursor = reply["cursor"]
        return [event["topics"] for event in reply["events"]]


def test_each_move_is_heard_once(gm, player):
    page = Poller(player)
    assert page.topics() == []
    play(gm, start_clock, "Alarm", 4)
    play(gm, start_clock, "Dawn", 4)
    assert page.topics() == [["clocks", "log"]] * 2
    assert page.topics() == []


def test_a_secret_move_changes_nothing_for_a_player_or_the_display(gm, player):
    play(gm, start_clock, "Alarm", 4)
    own, outsiders = Poller(gm), [Poller(player), Poller(gm, public="")]
    before = outsiders[0].cursor
    play(gm, start_clock, "The queen wakes", 4, "hostile", "secret")
    assert own.topics() == [["clocks", "log"]]
    for page in (*outsiders, Poller(player)):
        assert (page.topics(), page.cursor) == ([], before)


def test_a_new_role_redraws_everything_and_new_rules_what_shows_them(gm, player):
    page = Poller(player)
    play(gm, change_role, player, Role.WATCHER, confirm=True)
    assert page.topics() == [["*"]]
    catalogue_changed()
    assert page.topics() == [["rules"]]
    assert page.topics() == []


@pytest.mark.parametrize("cursor", ["0123456789ab.gone", "...", "🌸" * 500, "\0"])
def test_a_cursor_that_means_nothing_starts_afresh(player, cursor):
    page = Poller(player)
    page.cursor = cursor
    assert page.topics() == [["*"]]
    assert page.topics() == []
