"""An undo never reaches into a step, a Free Time or a game session that has closed."""

from play.free_time.queries.budgets import budget_of
from play.free_time.queries.discussions import open_discussion
from tests.table import fresh


def test_undoing_the_end_of_a_game_session_names_the_moves_of_the_next(host, kingdom):
    host.go("advancement")
    ended = host.end_game_session()
    host.do("roll_stage", kingdom, faces="1")
    host.do("apply_stage", kingdom)
    host.begin()
    question = host.asked("undo", ended)
    assert "The stage is set" in question
    assert "Moths begins" in question
    host.insist("undo", ended)
    host.end_game_session()
    assert (fresh(kingdom).shield, host.affair) == (kingdom.shield, None)


def test_a_player_cannot_undo_what_the_end_of_the_game_session_counted(host, hers, wren):
    reviewed = hers.do("review", wren, **hers.form("review", wren))
    host.end_game_session()
    assert "Game session 1 ends" in hers.refused("undo", reviewed)


def test_the_stages_roll_is_not_undone_from_under_its_result(host, kingdom):
    host.go("stage")
    rolled = host.do("roll_stage", kingdom, faces="1")
    host.do("apply_stage", kingdom)
    assert "The stage is set" in host.asked("undo", rolled)


def test_an_adjustment_is_not_undone_from_under_the_step_that_paid_it(host):
    host.begin()
    host.end()
    adjusted = host.adjust("rewards", treasure_found=3)
    host.apply("rewards")
    assert "Rewards Earned is applied" in host.asked("undo", adjusted)


def test_an_action_can_be_undone_until_the_next_affair_begins(host, hers, wren):
    host.begin()
    ended = host.end()
    host.go("free-time")
    first = hers.do("train", wren, track="insight")
    second = hers.do("train", wren, track="prowess")
    host.apply("free-time")
    hers.do("undo", first)
    assert "Wren trains Prowess" in host.asked("undo", ended)
    host.begin("Geese")
    assert "Geese begins" in hers.refused("undo", second)


def test_a_bought_action_that_is_spent_cannot_be_returned(host, hers, wren):
    host.begin()
    bought = hers.do("buy_action", wren)
    hers.do("train", wren, track="insight")
    assert "more Free Time actions than she has" in hers.refused("undo", bought)
    assert budget_of(fresh(wren)).actions.total == 0


def test_a_discussion_cannot_come_back_beside_another(hers, kingdom, wren):
    undone = hers.do("undo", hers.do("start_discussion", kingdom, prompt="Cake"))
    hers.do("start_discussion", kingdom, prompt="Geese")
    assert "one discussion at a time" in hers.refused("undo", undone)


def test_a_choice_stays_once_it_is_revealed(hers, kingdom, wren):
    hers.do("start_discussion", kingdom, prompt="Cake")
    chosen = hers.do("reflect", wren, track="heart")
    hers.do("reveal_discussion", open_discussion(kingdom))
    assert "The discussion ends" in hers.refused("undo", chosen)


def test_an_affair_cannot_come_back_beside_another(host):
    host.go("play")
    undone = host.do("undo", host.begin())
    host.begin("Geese")
    assert "one affair at a time" in host.refused("undo", undone)


def test_her_xp_cannot_be_marked_twice_by_a_redo(hers, wren):
    undone = hers.do("undo", hers.do("review", wren, **hers.form("review", wren)))
    hers.do("review", wren, **hers.form("review", wren))
    assert "marks her XP once" in hers.refused("undo", undone)
