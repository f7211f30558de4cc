import pytest

from play.free_time.moves import discussions
from play.free_time.queries.discussions import open_discussion, talk, waits_for
from princesses.queries import cards
from tests.factories import PrincessFactory
from tests.table import fresh, play, question, told


@pytest.fixture
def discussion(gm, kingdom):
    play(gm, discussions.open_first, kingdom)
    return open_discussion(kingdom)


@pytest.mark.parametrize(("second", "kingdom_xp"), [("heart", 1), ("insight", 0)])
def test_each_marks_xp_and_agreement_marks_the_kingdoms(
    discussion, player, teammate, wren, isolde, second, kingdom_xp
):
    play(player, discussions.reflect, wren, "heart")
    play(teammate, discussions.reflect, isolde, second)
    play(player, discussions.reveal, discussion)
    assert (fresh(wren).heart_xp, getattr(fresh(isolde), f"{second}_xp")) == (1, 1)
    assert fresh(wren.kingdom).xp == kingdom_xp


def test_a_choice_is_secret_until_the_reveal(discussion, gm, kingdom, player, teammate, wren, isolde):
    def seen():
        return [
            chosen
            for card, _, chosen in talk(kingdom, cards(teammate, kingdom)).seats
            if card.princess == wren
        ]

    play(player, discussions.reflect, wren, "prowess")
    assert (seen(), waits_for(kingdom)) == ([""], [isolde])
    assert "prowess" not in told(teammate).lower()
    assert "Isolde has not chosen" in question(player, discussions.reveal, discussion)
    play(gm, discussions.finish_open, kingdom, confirm=True)
    assert seen() == ["prowess"]


def test_only_the_first_opens_by_itself(discussion, gm, kingdom):
    play(gm, discussions.finish_open, kingdom, confirm=True)
    assert play(gm, discussions.open_first, kingdom) is None


def test_a_further_discussion_costs_one_stress_with_a_warning(discussion, gm, kingdom, player, wren):
    play(player, discussions.reflect, wren, "heart")
    play(gm, discussions.finish_open, kingdom, confirm=True)
    play(player, discussions.start_discussion, kingdom)
    type(wren).objects.update(stress=9)
    assert "heart scar" in question(player, discussions.reflect, wren, "heart")
    type(wren).objects.update(stress=3)
    for track in ("insight", "heart"):
        play(player, discussions.reflect, wren, track)
    play(gm, discussions.finish_open, kingdom, confirm=True)
    assert (fresh(wren).stress, fresh(wren).heart_xp) == (4, 2)


def test_no_prompt_repeats_until_the_table_is_used_up(discussion, gm):
    seen = {discussion.prompt}
    for _ in range(99):
        play(gm, discussions.change_prompt, discussion)
        seen.add(fresh(discussion).prompt)
    assert len(seen) == 100
    play(gm, discussions.change_prompt, discussion)
    assert fresh(discussion).prompt in seen


@pytest.fixture
def three(kingdom, wren, isolde):
    return [wren, isolde, PrincessFactory(kingdom=kingdom, name="Bramble", holder=wren.holder)]


def choose_heart(host, princesses):
    host.do("start_discussion", host.kingdom, prompt="Cake")
    for princess in princesses:
        host.do("reflect", princess, track="heart")
    host.insist("reveal_discussion", open_discussion(host.kingdom))


@pytest.mark.parametrize(("choosers", "kingdom_xp"), [(1, 0), (2, 0), (3, 1)])
def test_agreement_needs_every_princess_who_is_present(host, kingdom, three, choosers, kingdom_xp):
    choose_heart(host, three[:choosers])
    assert fresh(kingdom).xp == kingdom_xp


def test_a_princess_alone_agrees_with_nobody(host, kingdom, wren):
    choose_heart(host, [wren])
    assert fresh(kingdom).xp == 0


def test_one_who_missed_this_game_sessions_affair_is_not_present(host, kingdom, three):
    host.do("begin_affair", kingdom, party=[princess.ref for princess in three[:2]])
    choose_heart(host, three[:2])
    assert fresh(kingdom).xp == 1


def test_applying_the_step_or_ending_the_game_session_warns_of_who_has_not_chosen(host, wren, isolde):
    host.begin()
    host.end()
    host.go("winding-down")
    host.do("reflect", wren, track="heart")
    assert "Isolde has not chosen" in host.asked("apply_step", host.affair, "winding-down")
    host.go("advancement")
    assert "Isolde has not chosen" in host.asked("end_game_session", 1)
