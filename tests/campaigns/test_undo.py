import pytest
from django.core.exceptions import PermissionDenied

from campaigns.engine import undo as undoing
from campaigns.engine.edits import Edits
from campaigns.engine.refusals import Refused
from campaigns.models import Clock, Entry, Role
from campaigns.moves import clocks, members
from play.rolls.moves.rolls import roll_action
from play.rolls.rules.choices import ActionChoices
from princesses.moves.sheet import edit_princess
from princesses.moves.tracks import nudge_track
from tests.factories import PrincessFactory
from tests.table import Browser, fresh, play, question, told, undo


def test_a_counter_undoes_by_the_opposite_change(player, princess):
    first = play(player, nudge_track, princess, "stress", 2)
    play(player, nudge_track, princess, "stress", 3)
    undo(player, first)
    assert fresh(princess).stress == 3


def test_an_undo_can_be_undone(player, princess):
    marked = play(player, nudge_track, princess, "stress", 2)
    undo(player, undo(player, marked))
    assert fresh(princess).stress == 2
    assert not fresh(marked).undone


def test_undoing_twice_changes_nothing_more(player, princess):
    play(player, nudge_track, princess, "stress", 3)
    marked = play(player, nudge_track, princess, "stress", 2)
    undo(player, marked)
    assert undo(player, marked) is None
    assert fresh(princess).stress == 3


def test_a_cascade_is_undone_whole(player, kingdom):
    princess = PrincessFactory(kingdom=kingdom, holder=player, stress=9)
    undo(player, play(player, nudge_track, princess, "stress", 2, confirm=True))
    assert (fresh(princess).stress, fresh(princess).scars_owed) == (9, 0)


def test_a_later_edit_is_named_and_undone_only_with_consent(player, princess):
    first = play(player, edit_princess, princess, Edits({"weapon": "A teapot"}))
    play(player, edit_princess, princess, Edits({"weapon": "A whisk"}))
    assert "A teapot → A whisk" in question(player, undoing.undo, first)
    assert fresh(princess).weapon == "A whisk"
    undo(player, first, confirm=True)
    assert fresh(princess).weapon == ""


def test_undoing_a_new_clock_offers_to_undo_its_ticks(gm):
    started = play(gm, clocks.start_clock, "Alarm", 4)
    play(gm, clocks.tick_clock, Clock.objects.get(), 1)
    assert "Alarm: 0 → 1/4" in question(gm, undoing.undo, started)
    undo(gm, started, confirm=True)
    assert not Clock.objects.exists()


def test_only_a_gm_undoes_a_roll_and_it_stays_in_the_log(gm, player, princess):
    rolled = play(player, roll_action, princess, ActionChoices("flash", "risky"))
    with pytest.raises(PermissionDenied):
        undo(player, rolled)
    undo(gm, rolled)
    assert f'id="entry-{rolled.ref}" class="undone"' in Browser(player).open("chronicle").text


def test_a_player_cannot_undo_someone_elses_move(gm, player, princess):
    with pytest.raises(PermissionDenied):
        undo(player, play(gm, nudge_track, princess, "stress", 1))


def test_membership_is_logged_and_never_undone(gm, player):
    changed = play(gm, members.change_role, player, Role.WATCHER)
    assert "is now a watcher" in told(gm)
    with pytest.raises(Refused, match="cannot be undone"):
        undo(gm, changed)


def test_an_entry_from_another_schema_stays_readable_and_cannot_be_undone(gm, princess):
    marked = play(gm, nudge_track, princess, "stress", 1)
    Entry.objects.update(undo_schema=0)
    assert "Stress +1" in told(gm)
    with pytest.raises(Refused):
        undo(gm, marked)


@pytest.mark.parametrize(("later_moves", "status"), [(99, 409), (101, 422)])
def test_an_undo_takes_at_most_a_hundred_moves_with_it(player, princess, later_moves, status):
    first = play(player, edit_princess, princess, Edits({"weapon": "A teapot"}))
    for number in range(later_moves):
        play(player, edit_princess, princess, Edits({"weapon": f"Whisk {number}"}))
    answer = Browser(player).send("undo", first)
    assert answer.status_code == status
    assert ("Over 100 later moves" in answer.text) == (status == 422)


def test_moves_that_ended_where_they_began_do_not_count_towards_that(player, princess):
    first = play(player, edit_princess, princess, Edits({"weapon": "A teapot"}))
    for number in range(101):
        play(player, edit_princess, princess, Edits({"weapon": f"Whisk {number}"}))
    play(player, edit_princess, princess, Edits({"weapon": "A teapot"}))
    play(player, edit_princess, princess, Edits({"weapon": "A ladle"}))
    asked = Browser(player).send("undo", first)
    assert asked.status_code == 409
    assert "A teapot → A ladle" in asked.text
