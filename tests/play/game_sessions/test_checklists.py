"""The checklists at the end of a game session follow the affair as it is now."""

import pytest

from play.game_sessions.queries.advancement import Ending
from play.models import Scene
from play.progress.queries.evening import current_affair, game_session_of
from tests.factories import KingdomFactory, PrincessFactory
from tests.play.evening import words
from tests.table import fresh

KEPT_OUT = "They kept out of the wilds"


def checklist(host):
    """The lines of the GM's form that are not 0."""
    form = host.form("adjust_ending", host.kingdom)
    del form["versions"], form["key"]
    return {name: int(value) for name, (value,) in form.items() if value != "0"}


def monster_ticks(kingdom):
    kingdom = fresh(kingdom)
    return Ending(kingdom, game_session_of(kingdom)).monster_ticks.total


def set_the_scene(host, in_the_wilds):
    form = host.form("set_scene", host.kingdom) | {"in_the_wilds": ["on"] if in_the_wilds else []}
    host.do("set_scene", host.kingdom, **form)


def test_elementals_and_monsters_follows_chaos_grows_both_ways(host, kingdom):
    host.begin()
    host.end(wilds="none")
    assert monster_ticks(kingdom) == -1
    host.adjust("chaos", wilds="noisy", surges=3)
    assert monster_ticks(kingdom) == 3
    host.adjust("chaos", wilds="none", surges=0)
    assert monster_ticks(kingdom) == -1


def test_what_the_gm_says_of_the_affair_replaces_what_its_scenes_said(host):
    host.begin()
    set_the_scene(host, in_the_wilds=True)
    host.end(wilds="quiet")
    assert checklist(host) == {"wilds": 1}
    host.adjust("chaos", wilds="none")
    assert checklist(host) == {}


def test_a_threat_that_is_entered_late_ticks_the_kingdoms_xp_and_hers(host, hers, wren):
    host.begin()
    host.end()
    host.adjust("rewards", threat_tier=4)
    assert checklist(host)["higher-tier"] == 1
    assert hers.form("review", wren)["threat"] == ["1"]
    host.adjust("rewards", threat_tier="")
    assert checklist(host) == {}
    assert hers.form("review", wren)["threat"] == ["0"]


def test_a_shared_aftermath_follows_the_affair_and_ticks_her_threat_once(host, hers, gm, player, kingdom):
    guest = PrincessFactory(kingdom=KingdomFactory(campaign=gm.campaign), holder=player)
    host.do("begin_affair", kingdom, party=[guest.ref])
    host.end()
    host.do("share_aftermath", host.affair, kingdom=guest.kingdom.ref)
    host.adjust("rewards", threat_tier=2)
    assert current_affair(guest.kingdom).threat_tier == 2
    assert hers.form("review", guest)["threat"] == ["1"]


@pytest.mark.parametrize("walks_out", [False, True])
def test_a_game_session_that_opens_in_the_wild_lands_was_spent_there(host, walks_out):
    host.begin()
    set_the_scene(host, in_the_wilds=True)
    host.end_game_session()
    if walks_out:
        set_the_scene(host, in_the_wilds=False)
    host.go("advancement")
    assert KEPT_OUT not in words(host.table())


def test_a_kingdom_that_was_left_in_the_wild_lands_can_still_sit_out(host, gm, realm):
    idle = realm(shield=2, shield_problems=1)
    Scene.objects.create(campaign=gm.campaign, kingdom=idle, in_the_wilds=True)
    host.end_game_session()
    host.end_game_session()
    assert fresh(idle).shield == 2


def calm(hers, wren):
    hers.insist("roll", wren, "calm", **hers.form("roll", wren, "calm") | {"action": "flash", "faces": "4 4"})


def test_saving_one_line_keeps_what_a_player_did_meanwhile(host, hers, kingdom, wren):
    host.begin()
    host.end()
    opened = host.form("adjust_ending", kingdom)
    calm(hers, wren)
    host.do("adjust_ending", kingdom, **opened | {"party": 2})
    assert checklist(host) == {"calms": 1, "party": 2}


def test_the_gm_is_asked_when_play_changed_the_line_that_she_did(host, hers, kingdom, wren):
    host.begin()
    host.end()
    opened = host.form("adjust_ending", kingdom)
    calm(hers, wren)
    assert "it is now 1, and you have 3" in host.asked("adjust_ending", kingdom, **opened | {"calms": 3})


def test_a_line_that_the_gm_puts_back_follows_play_again(host, kingdom):
    host.begin()
    host.end()
    for xp in (2, 0):
        host.do("adjust_ending", kingdom, **host.form("adjust_ending", kingdom) | {"higher-tier": xp})
    host.adjust("rewards", threat_tier=4)
    assert checklist(host)["higher-tier"] == 1
