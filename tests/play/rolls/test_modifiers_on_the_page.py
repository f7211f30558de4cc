"""Entries in rolls as a player meets them: the dialog's tick-boxes, its forecast, and the roll itself."""

import pytest

from kingdoms.models import Kingdom
from play.models import Roll
from tests.factories import AffairFactory, ClockFactory, RelationFactory, SubjectFactory
from tests.play.helpers import grant
from tests.play.rolls.pages import Dialog, words_of
from tests.table import Browser, fresh, told


def dialog(princess, kind="action", **link):
    return Dialog(princess.holder, "roll", princess, kind, **link)


def boxes(form, **changes):
    """The value of each offer, by its words."""
    found = form.preview(**changes).select('input[name="offers"]')
    return {words_of(box.parent): box["value"] for box in found}


def box(form, words, **changes):
    return next(value for label, value in boxes(form, **changes).items() if words in label)


def last_roll():
    made = Roll.objects.last()
    return made.pool, made.effect, made.position


@pytest.mark.parametrize(
    ("key", "kind", "words", "made"),
    [
        ("ability/dramatic-license", "fumble", "best Action", (3, None, "")),
        ("ability/beast-heart", "explosion", "monster", (2, 1, "")),
        ("ability/how-dare-you", "gather", "felled", (1, 3, "")),
        ("ability/shining-heart", "gather", "more Effect", (1, 3, "")),
        ("boon/wild-connection", "calm", "hazard", (2, 3, "")),
        ("improvement/quality-gear:tools", "calm", "fine", (1, 3, "")),
    ],
)
def test_an_entry_for_any_action_is_offered_beyond_plain_action_rolls(wren, key, kind, words, made):
    AffairFactory(kingdom=wren.kingdom, step="free-time")
    form = dialog(grant(wren, key), kind, action="swift")
    form.submit(offers=box(form, words))
    assert last_roll() == made


def test_chaos_engine_reaches_the_border_and_the_subjects(gm, wren):
    grant(wren, "boon/chaos-engine", "improvement/border-defences")
    SubjectFactory(kingdom=wren.kingdom)
    Kingdom.objects.update(tier=1, chaos=8)
    for kind in ("border", "subjects"):
        form = Dialog(gm, "table_roll", kind)
        assert "1 die" in form.forecast(their_tier=2)
        form.submit(their_tier=2, offers=box(form, "wild lands", their_tier=2))
        assert last_roll()[:2] == (2, 3)


@pytest.mark.parametrize(("accepts", "effect"), [(False, 0), (True, 2)])
def test_relations_stay_out_of_a_fight_and_conflict_bloom_leaves_out_tier(wren, accepts, effect):
    enemy = RelationFactory(kingdom=wren.kingdom, level=-3, faction__tier=2).ref
    form = dialog(grant(wren, "boon/conflict-bloom"), action="flash")
    form.submit(relation=enemy, offers=[box(form, "Tier", relation=enemy)] if accepts else [])
    assert last_roll() == (2, effect, "risky")


@pytest.mark.parametrize(
    ("opened_with", "changes", "effect"),
    [
        ("chatty", {}, 3),
        ("chatty", {"factors": []}, 2),
        ("chatty", {"action": "flash"}, 2),
        ("flash", {"action": "chatty"}, 3),
        ("flash", {"factors": ["social"]}, 3),
    ],
)
def test_social_is_ticked_at_first_for_resolve(wren, opened_with, changes, effect):
    friends = RelationFactory(kingdom=wren.kingdom, level=1, faction__tier=0)
    dialog(wren, action=opened_with).submit(relation=friends.ref, **changes)
    assert Roll.objects.get().effect == effect


def test_underdog_needs_a_threat(wren):
    Kingdom.objects.update(standing=4)
    AffairFactory(kingdom=wren.kingdom, step="free-time")
    patron = RelationFactory(kingdom=wren.kingdom, level=1, faction__tier=4).ref
    grant(wren, "ability/underdog")
    asking = dialog(wren, "support", action="stylish")
    assert boxes(asking) == {}
    asking.submit()
    assert Roll.objects.get().pool == 2
    assert "2 dice" in dialog(wren, action="stylish").forecast(relation=patron)
    assert "6 dice" in dialog(wren, action="flash").forecast(relation=patron)


@pytest.mark.parametrize(("tier", "status"), [(0, 409), (1, 204)])
def test_asking_a_faction_that_can_give_nothing_warns_first(wren, tier, status):
    Kingdom.objects.update(standing=4)
    AffairFactory(kingdom=wren.kingdom, step="free-time")
    RelationFactory(kingdom=wren.kingdom, faction__tier=tier)
    form = dialog(wren, "support")
    answer = form.send(faces="6 2")
    assert answer.status_code == status
    if status == 409:
        assert "can give no Treasure" in answer.text
        assert (fresh(wren.kingdom).standing, Roll.objects.count()) == (4, 0)
        form.submit(confirm=True, faces="6 2")
    assert fresh(wren.kingdom).standing == 2


@pytest.mark.parametrize(("dice", "stress", "spark"), [((5, 1), 4, 4), ((6, 1), 3, 3), ((6, 6), 2, 3)])
def test_eternal_spark_is_a_roll_of_its_own(wren, dice, stress, spark):
    type(wren).objects.update(spark=0)
    form = dialog(grant(wren, "ability/eternal-spark"), "regain-spark")
    assert form.path in Browser(wren.holder).open("more_moves", wren).text
    form.submit(dice)
    assert (fresh(wren).stress, fresh(wren).spark) == (stress, spark)


def test_eternal_spark_does_nothing_on_a_real_resistance(wren):
    type(wren).objects.update(spark=0)
    form = dialog(grant(wren, "ability/eternal-spark"), "resist", attribute="insight")
    assert boxes(form) == {}
    form.submit((5, 1), offers="ability/eternal-spark#0")
    assert fresh(wren).spark == 0


def test_without_the_ability_no_roll_regains_spark(wren):
    form = dialog(wren, "regain-spark")
    assert form.path not in Browser(wren.holder).open("more_moves", wren).text
    assert "Nothing of hers regains Spark" in form.send().text
    assert not Roll.objects.exists()


def test_a_set_up_has_no_effect_to_give_up_for_a_die(wren, isolde):
    assert dialog(wren).form.select('input[value="shortcut"]')
    form = dialog(wren, "set-up", action="flash")
    assert not form.form.select('input[value="shortcut"]')
    form.submit(bonus="shortcut")
    assert Roll.objects.get().pool == 2


def test_my_moment_and_a_local_expert_rule_each_other_out(wren):
    form = dialog(grant(wren, "ability/my-moment", "improvement/local-expert:moths"))
    alone, expert = box(form, "alone"), box(form, "expert")
    assert list(boxes(form, offers=alone).values()) == [alone]
    assert list(boxes(form, offers=expert).values()) == [expert]
    assert "ruled out by My Moment" in form.send(offers=[alone, expert]).text


def test_a_fairys_tip_gives_the_quality_of_the_fairies(wren):
    grant(wren, "boon/fairy-circles", "improvement/skilled-subjects:charm")
    SubjectFactory(kingdom=wren.kingdom, are_fairies=True, trait="charm")
    form = dialog(wren, "gather", action="solid")
    form.submit(offers=box(form, "fairy"))
    assert Roll.objects.get().pool == 3 + 2


def test_a_critical_gathers_information_with_one_more_level_of_effect(wren):
    dialog(wren, "gather", action="flash").submit((6, 6))
    assert "gathers information with Flash · Great Effect" in told(wren.holder)


def test_best_friend_forever_helps_a_healing_spell(wren, isolde):
    form = dialog(grant(wren, f"ability/best-friend-forever:{isolde.ref}"), "spell")
    healing = {"school": "healing", "is_rolled": "True"}
    assert "2 dice" in form.forecast(**healing)
    form.submit(target=isolde.ref, **healing)
    assert Roll.objects.get().pool == 3


def test_tea_room_is_offered_on_a_project_to_improve_relations(wren):
    AffairFactory(kingdom=wren.kingdom, step="free-time")
    ClockFactory(campaign=wren.campaign, kind="project")
    form = dialog(grant(wren, "improvement/tea-room"), "project", action="stylish")
    form.submit(offers=box(form, "improves relations"))
    assert Roll.objects.get().pool == 3
