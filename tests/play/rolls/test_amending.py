import pytest

from campaigns.models import Entry
from factions.models import Relation
from kingdoms.models import Kingdom
from play.models import Aid, GroupAction, Proposal, Roll
from princesses.models import Princess
from tests.factories import ClockFactory, HarmFactory, RelationFactory, SubjectFactory
from tests.play.rolls.pages import Dialog, amending, entry_of, rolls, undo_with_the_rest
from tests.play.rolls.test_group_actions import group_rolls, lead
from tests.play.rolls.test_terms import asks, offers_bargain
from tests.table import Browser, fresh, told


def assists(giver, princess):
    Dialog(giver.holder, "offer_assist").submit(giver=giver.ref, princess=princess.ref)


def test_a_new_position_leaves_the_bargain_and_the_assist(gm, wren, isolde):
    bargain = offers_bargain(gm, wren)
    assists(isolde, wren)
    made = rolls(wren, dice=(4, 2, 1), link={"bargain": bargain.ref})
    dialog = amending(gm, made)
    assert dialog.forecast(position="controlled").startswith("Flash: 3 dice · Controlled · Great Effect")
    dialog.submit(dice=(), position="controlled")
    made = fresh(made)
    assert (made.faces, made.position, made.effect) == ([4, 2, 1], "controlled", 3)
    assert (fresh(isolde).stress, Aid.objects.count()) == (4, 0)
    assert any("She loses her hat" in line["text"] for line in entry_of(made).lines)


def test_all_that_a_surge_drew_is_drawn_again(gm, wren):
    # Her wild die takes Chaos to its reset, so a kingdom-wide surge comes before the local one.
    Kingdom.objects.update(chaos=9)
    made = rolls(wren, dice=(2, 2, 5, 3, 18), wild=1, confirm=True)
    surges = [line["text"] for line in entry_of(made).lines if "surge" in line["text"]]
    assert len(surges) >= 2
    amending(gm, made).submit(dice=(), position="controlled")
    assert [line["text"] for line in entry_of(made).lines if "surge" in line["text"]] == surges


def test_help_for_her_next_roll_still_waits(gm, wren, isolde):
    rolls(isolde, "set-up", (6, 1), target=wren.ref)
    made = rolls(wren, dice=(4, 1))
    rolls(isolde, "set-up", (6, 1), target=wren.ref)
    assists(isolde, wren)
    waiting = list(Aid.objects.all())
    amending(gm, made).submit(dice=(), position="controlled")
    assert (fresh(made).pool, fresh(made).effect, list(Aid.objects.all())) == (2, 3, waiting)


def test_a_newer_proposal_still_waits(gm, wren):
    asks(wren)
    made = rolls(wren)
    newer = asks(wren)
    amending(gm, made).submit(position="controlled")
    assert Proposal.objects.get(is_open=True) == newer


def test_a_newer_order_still_waits(gm, wren):
    subject = SubjectFactory(kingdom=wren.kingdom)
    Dialog(wren.holder, "table_roll", "subjects").submit()
    made = Roll.objects.get()
    rolls(wren, "command", (6, 1), target=subject.ref)
    amending(gm, made).submit(goal="Fetch")
    assert (fresh(made).effect, Aid.objects.count()) == (made.effect, 1)


def test_a_larger_pool_rolls_only_the_extra_die_and_a_smaller_drops_the_last(gm, wren):
    made = rolls(wren, dice=(2, 4))
    amending(gm, made).submit(dice=(6,), bonus=["easy"])
    assert fresh(made).faces == [2, 4, 6]
    amending(gm, made).submit(dice=(), bonus=[], extra_dice=-1)
    assert (fresh(made).faces, fresh(wren).prowess_xp) == ([2], 1)
    amending(gm, made).submit(dice=(), extra_dice=1)
    assert (fresh(made).faces, fresh(wren).prowess_xp) == ([2, 4, 6], 0)


def test_faces_that_the_gm_types_must_fit_the_pool(gm, wren):
    dialog = amending(gm, rolls(wren, dice=(2, 4)))
    assert "needs 3 dice" in dialog.send(extra_dice=1, faces="6 6").text
    dialog.submit(dice=(), extra_dice=1, faces="2 4 5")
    assert (Roll.objects.get().faces, Roll.objects.get().typed) == ([2, 4, 5], True)


def test_what_has_changed_since_the_roll_does_not_reach_it(gm, wren):
    harm = HarmFactory(princess=wren, level=1)
    relation = RelationFactory(kingdom=wren.kingdom, level=1, faction__tier=0)
    made = rolls(wren, dice=(4, 1), action="stylish", harm=[1], bonus=["easy"], relation=relation.ref)
    harm.delete()
    Princess.objects.update(stylish=3)
    Kingdom.objects.update(tier=2)
    Relation.objects.update(level=-1)
    amending(gm, made).submit(dice=(), position="controlled")
    assert (fresh(made).pool, fresh(made).effect) == (2, 3)
    amending(gm, made).submit(dice=(5,), harm=[])
    assert fresh(made).pool == 3


def test_later_ticks_follow_the_amended_roll(gm, wren):
    clock = ClockFactory(campaign=gm.campaign, segments=8)
    made = rolls(wren, dice=(4, 1))
    Dialog(gm, "apply_roll", made).submit(clock=clock.ref)
    amending(gm, made).submit(effect=3)
    assert fresh(clock).filled == 3


@pytest.mark.parametrize("finished_early", [False, True])
def test_the_groups_result_follows_an_amended_roll(gm, wren, isolde, finished_early):
    clock = ClockFactory(campaign=gm.campaign, segments=8)
    if finished_early:
        failed = rolls(isolde, "group", (2, 1), lead(wren, clock=clock.ref))
        Browser(wren.holder).send("finish_group", GroupAction.objects.get())
    else:
        failed, _ = group_rolls({wren: 2, isolde: 4}, clock=clock.ref)
    assert fresh(wren).stress == 4
    amending(gm, failed).submit(dice=(6,), extra_dice=1)
    assert (fresh(wren).stress, fresh(clock).filled, GroupAction.objects.get().is_open) == (3, 3, False)


def test_undoing_an_amendment_brings_back_the_groups_first_result(gm, wren, isolde):
    failed, _ = group_rolls({wren: 2, isolde: 4})
    amending(gm, failed).submit(faces="6 1")
    undo_with_the_rest(gm, entry_of(failed))
    assert (fresh(failed).faces, fresh(wren).stress, GroupAction.objects.get().is_open) == ([2, 1], 4, False)


def test_undoing_an_amended_roll_says_that_the_first_stands_again(gm, wren):
    made = rolls(wren, dice=(4, 1))
    amending(gm, made).submit(position="desperate")
    Browser(gm).send("undo", entry_of(made))
    assert "What it replaced stands again" in told(gm)
    assert (fresh(made).position, fresh(wren).prowess_xp) == ("risky", 0)


def test_a_second_gms_open_amendment_is_refused(gm, wren):
    made = rolls(wren)
    stale = amending(gm, made)
    amending(gm, made).submit(position="desperate")
    assert "amended or undone since" in stale.send(effect=3).text


def test_a_roll_from_an_older_release_can_be_amended(gm, wren, isolde):
    assists(isolde, wren)
    made = rolls(wren, dice=(4, 2, 1))
    entry = Entry.objects.last()
    for change in entry.undo_data:
        change["new"] = {name: each for name, each in change["new"].items() if name not in ("sheet", "plan")}
    entry.save()
    Roll.objects.update(sheet={}, plan={})
    amending(gm, made).submit(dice=(), position="desperate")
    assert (fresh(made).faces, fresh(made).position) == ([4, 2, 1], "desperate")
