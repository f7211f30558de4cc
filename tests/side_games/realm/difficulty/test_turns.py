import random
from types import SimpleNamespace

import pytest
from django.utils.html import strip_tags

from campaigns.engine.kinds import move_kind
from campaigns.engine.refusals import Refused
from pw_site.demo.side_games.realm_difficulty import choose
from pw_site.demo.table import DemoTable
from side_games.realm.difficulty.moves import choices, overrides, phase
from side_games.realm.difficulty.rules import OUTCOMES
from side_games.realm.models import (
    Affliction,
    Bond,
    Dilemma,
    Effect,
    Flag,
    Hex,
    Leader,
    Omen,
    Realm,
    Resource,
    Settlement,
    World,
)
from side_games.realm.moves.council import Council
from side_games.realm.rules.checks import Degree
from side_games.realm.turn.moves import upkeep
from tests.side_games.realm.difficulty.table import (
    QUIET,
    bring,
    end_turn,
    flag,
    loaded,
    numbers,
    offered,
    roll,
)
from tests.side_games.realm.pages import region
from tests.table import Browser, fresh, play, state_of, told, undo

WORST = "critical failure"


def next_month(gm, *dice):
    end_turn(gm)
    return roll(gm, *dice)


def test_a_standing_boost_buys_what_it_can_and_inspiration_lasts_one_more_turn(gm, player, ours):
    assert Browser(player).send("realm_difficulty_boost", ours, boost=21).status_code == 422
    assert Browser(player).send("realm_difficulty_boost", ours, boost=3).status_code == 204
    assert roll(gm, 17) == []
    assert fresh(ours).funding == 1
    end_turn(gm)
    assert Flag.objects.filter(name="inspired").exists()
    end_turn(gm)
    assert not Flag.objects.exists()


def test_one_attempt_a_turn_to_end_a_rebellion(gm, player, ours):
    Realm.objects.update(stability=0)
    assert roll(gm, 1) == [ours]
    town = Settlement.objects.get()
    loaded(player, choices.end_rebellion, ours, town, 1, dice=[10])
    with pytest.raises(Refused, match="one rebellion a turn"):
        loaded(player, choices.end_rebellion, ours, town)
    end_turn(gm)
    assert fresh(ours).state == "ended"


def test_a_siege_s_victim_does_not_roll_and_the_site_tries_for_peace(gm, ours):
    Settlement.objects.update(in_rebellion=True)
    flag(ours, "rebelled")
    assert roll(gm) == [ours]
    end_turn(gm, 9)
    assert not Settlement.objects.get().in_rebellion


def test_an_endless_plague_takes_two_successes(gm, ours):
    bring(gm, ours, "plague", degree=WORST)
    assert numbers(ours) == (3, 0, 0, 5)
    for face, left in [(13, 1), (12, 1), (13, 0)]:
        next_month(gm, 14, face)
        assert Affliction.objects.count() == left
    assert numbers(ours) == (3, 3, 3, 5)


def test_a_wary_public_does_not_touch_the_next_difficulty_check(gm, player, ours):
    roll(gm, 6, 12)
    next_month(gm, 9)
    assert "The outcome is No Difficulty" in told(player)


def test_a_criminal_at_large_is_hunted_with_advantage_but_no_glory(gm, ours):
    bring(gm, ours, "sensational-criminal", 1, 1, degree=WORST)
    next_month(gm, QUIET, 1, 20)
    assert (numbers(ours), Affliction.objects.count()) == ((1, 1, 1, 4), 0)


def test_overwhelming_homelessness_comes_again(gm, ours):
    bring(gm, ours, "homelessness", degree=WORST)
    assert next_month(gm, QUIET, 6) == [ours]
    assert list(offered(ours)) == ["−1 Stability for good"]


def test_an_outcry_grows_until_a_settlement_rebels(gm, ours):
    bring(gm, ours, "scandal", degree=WORST)
    for score in (2, 1, 3):
        next_month(gm, QUIET)
        assert numbers(ours) == (score, score, score, 5)
    assert Settlement.objects.get().in_rebellion


@pytest.mark.parametrize(("name", "loyalty"), [("Bea", 3), ("Ada", 1)])
def test_only_dismissing_the_right_leader_ends_a_scandal(gm, ours, name, loyalty):
    Leader.objects.create(campaign=gm.campaign, realm=ours, name="Ada")
    bring(gm, ours, "scandal", 6, 1)
    end_turn(gm)
    Leader.objects.update(name=name)
    flag(ours, "dismissed-leader")
    roll(gm, QUIET)
    assert numbers(ours)[1] == loyalty
    end_turn(gm)
    assert not Affliction.objects.exists()


@pytest.mark.parametrize(
    ("dice", "deed", "amount", "loyalty"),
    [
        ([1], "made-law", 1, 3),
        ([2], "bought-economy", 4, 3),
        ([2], "bought-economy", 2, 1),
        ([3, 1], "took-settlement", 1, 3),
        ([3, 2], "took-settlement", 1, 1),
        ([1], "quelled", 1, 3),
    ],
)
def test_a_demand_grows_until_it_is_met_or_quelled(gm, ours, dice, deed, amount, loyalty):
    bring(gm, ours, "demand", *dice)
    assert Effect.objects.get().cause == "demand"
    next_month(gm, QUIET)
    end_turn(gm)
    flag(ours, deed, amount=amount)
    roll(gm, QUIET)
    assert numbers(ours)[1] == loyalty


def test_demands_that_concern_another_realm(gm, player, ours, theirs):
    campaign = gm.campaign
    Bond.objects.create(campaign=campaign, kind="trade", one=ours, other=theirs)
    flag(ours, "attacked", against=theirs)
    for dice in ([3, 3], [4], [5, 1]):
        bring(gm, ours, "demand", *dice)
    next_month(gm, QUIET, QUIET)
    assert numbers(ours)[1] == 0
    end_turn(gm)
    flag(ours, "took-diplomacy", against=theirs)
    Bond.objects.update(kind="war")
    town = Settlement.objects.get(hex__owner=ours)
    Resource.objects.create(campaign=campaign, name="Salt", source=Hex.objects.get(column=5), settlement=town)
    roll(gm, QUIET, QUIET)
    assert told(player).count("it has been met") == 3


def test_a_reworded_demand_is_the_gm_s_to_judge(gm, ours):
    bring(gm, ours, "demand", 1)
    demand = Affliction.objects.get()
    browser = Browser(gm)
    browser.send("realm_reword_demand", demand, text="A bigger fountain")
    end_turn(gm)
    flag(ours, "made-law")
    roll(gm, QUIET)
    assert (fresh(demand).text, numbers(ours)[1]) == ("A bigger fountain", 2)
    browser.send("realm_end_trouble", demand)
    assert numbers(ours)[1] == 3


def test_calms_stack_and_each_cancels_a_later_trouble(gm, ours):
    for _ in range(2):
        bring(gm, ours, "political-calm")
    assert numbers(ours) == (3, 5, 5, 5)
    bring(gm, ours, "feud", degree=WORST)
    assert numbers(ours) == (3, 4, 4, 5)


def test_a_calm_goes_to_a_feud_and_otherwise_to_the_realm_s_choice(gm, player, ours):
    bring(gm, ours, "rebellion")
    bring(gm, ours, "plague", 1, 1, degree="failure")
    bring(gm, ours, "monster-attack", 1)
    bring(gm, ours, "feud", degree=WORST)
    for _ in range(2):
        bring(gm, ours, "political-calm")
    assert list(offered(ours)) == ["The rebellion in Lanternfall Town", "The monsters at A1", "A plague"]
    loaded(player, choices.decide, Dilemma.objects.get(), offered(ours)["A plague"])
    assert numbers(ours) == (3, 3, 2, 5)


def test_giving_up_a_hex_to_monsters_asks_first(gm, player, ours):
    bring(gm, ours, "monster-attack", 2)
    lair = Hex.objects.get(has_monster=True)
    assert Browser(player).send("realm_give_up_lair", ours, lair).status_code == 409
    play(player, choices.give_up_lair, ours, lair, confirm=True)
    assert (fresh(lair).owner, numbers(ours)[2]) == (None, 3)


@pytest.mark.parametrize(("by", "after", "turns"), [(1, (3, 3, 3, 8), 3), (-1, (1, 1, 1, 6), 1)])
def test_meddling_changes_a_penalty_a_duration_and_a_gain(gm, ours, by, after, turns):
    for what in ("penalty", "duration", "funding"):
        flag(ours, f"meddled-{what}", amount=by)
    bring(gm, ours, "sensational-criminal", 6, 1, 2)
    bring(gm, ours, "wealthy-visitors", 3)
    assert (numbers(ours), Effect.objects.get().turns_left) == (after, turns)


def test_meddling_in_a_quiet_month_falls_on_an_older_modifier(gm, ours):
    bring(gm, ours, "scandal", 6, 4)
    next_month(gm, QUIET)
    flag(ours, "meddled-penalty", amount=-1)
    end_turn(gm)
    assert numbers(ours)[1] == 0


def test_the_gm_names_an_outcome_and_a_degree_in_secret(gm, player, ours):
    Browser(gm).send("realm_foretell", ours, outcome="no-difficulty", degree="critical success")
    assert told(player) == ""
    roll(gm)
    next_month(gm, 8)
    assert (numbers(ours)[1], Omen.objects.count()) == (5, 0)


def test_undo_restores_everything(gm, ours):
    bring(gm, ours, "political-calm")
    before = state_of(gm.campaign)
    undo(gm, bring(gm, ours, "plague", degree=WORST), confirm=True)
    assert state_of(gm.campaign) == before


def test_each_viewer_s_panels(gm, player, teammate, ours, theirs):
    def drawn(viewer):
        return region("now", viewer, ours) + region("standing", viewer, ours)

    roll(gm, 7, 6, QUIET)
    for outcome, dice in [
        ("assassination-attempt", [6, 1]),
        ("monster-attack", [1]),
        ("rebellion", []),
        ("demand", [1]),
    ]:
        bring(gm, ours, outcome, *dice)
    play(gm, overrides.foretell, ours, "boomtown", "")
    for words in ("Pay 4 Funding", "Try to end a rebellion", "Give up A1", "The people demand", "The die +7"):
        assert words in drawn(player)
    for words in ("Boomtown", "The leader is killed", "Mark as met", "They are beaten"):
        assert (words in drawn(gm), words in drawn(player)) == (True, False)
    assert strip_tags(drawn(teammate)).strip() == ""


def test_months_of_misfortune_never_stick(gm, ours, theirs):
    table = SimpleNamespace(gm=gm, campaign=gm.campaign, rng=random.Random(4))
    table.attempt = lambda *args: DemoTable.attempt(table, *args)
    World.objects.update(phase="difficulty")

    @move_kind("test_month")
    def month(move):
        council = Council(move)
        phase.settle(council)
        upkeep.end_turn(council)
        move.set(council.world, turn=council.world.turn + 1)
        phase.roll(council)

    for outcome in [*OUTCOMES] * 2:
        Realm.objects.update(state="active", stability=8)
        Hex.objects.filter(column=0).update(owner=ours)
        assert table.attempt(overrides.bring_outcome, ours, outcome, table.rng.choice([*Degree]))
        choose(table, ours)
        assert table.attempt(month)
    assert World.objects.get().turn == 37
