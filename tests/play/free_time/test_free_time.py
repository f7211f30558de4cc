import pytest

from campaigns.engine.refusals import Refused
from campaigns.rules.sums import Sum
from catalogue.queries import book_of
from kingdoms.moves.projects import start_project
from play.aftermath.moves import steps as aftermath
from play.free_time.moves import activities as free_time
from play.free_time.moves import budget
from play.free_time.queries.budgets import budget_of, misses_next_affair, waits_for
from play.free_time.rules.activities import IndulgeChoices
from play.models import Participant, Roll
from play.progress.queries.evening import marks
from play.rolls.rules.choices import ActionChoices
from tests.factories import (
    AffairFactory,
    AssetFactory,
    ClockFactory,
    KingdomFactory,
    PrincessFactory,
    RelationFactory,
)
from tests.play.helpers import grant, offer_ids, plan, roll
from tests.table import fresh, play


@pytest.fixture
def kingdom(campaign):
    return AffairFactory(kingdom=KingdomFactory(campaign=campaign, chaos=8), step="free-time").kingdom


@pytest.mark.parametrize(("wars", "actions"), [(0, 2), (1, 1), (2, 1)])
def test_the_budget_and_one_more_for_a_treasure(player, princess, wars, actions):
    RelationFactory.create_batch(wars, kingdom=princess.kingdom, level=-3)
    for _ in range(actions):
        play(player, free_time.train, princess, "heart")
    with pytest.raises(Refused, match="no Free Time action left"):
        play(player, free_time.train, princess, "heart")
    play(player, free_time.buy_action, princess)
    play(player, free_time.train, princess, "heart")
    assert (fresh(princess).heart_xp, fresh(princess.kingdom).treasure) == (actions + 1, 1)


@pytest.mark.parametrize(("read", "obsessions"), [(3, 0), (4, 1)])
def test_indulging_at_three_stress(player, kingdom, read, obsessions):
    princess = PrincessFactory(kingdom=kingdom, holder=player, stress=3, flash=2)
    play(player, free_time.indulge, princess, IndulgeChoices(), dice=(read, 6))
    assert (fresh(princess).stress, fresh(princess).obsessions_owed) == (0, obsessions)


@pytest.mark.parametrize(
    ("faces", "effect", "calmed"),
    [((1, 1), 2, 1), ((4, 1), 2, 2), ((6, 1), 2, 3), ((6, 6), 2, 5), ((4, 1), 3, 3), ((2, 1), 0, 0)],
)
def test_calm_the_wilds(player, kingdom, faces, effect, calmed):
    princess = PrincessFactory(kingdom=kingdom, holder=player, tender=2)
    play(player, free_time.calm_the_wilds, princess, ActionChoices("tender", effect=effect), dice=faces)
    assert fresh(kingdom).chaos == 8 - calmed
    assert marks(kingdom)["calms"] == 1


def left(princess):
    return budget_of(fresh(princess)).left


def test_the_hardened_keep_both_actions_at_war(wren):
    RelationFactory(kingdom=wren.kingdom, level=-3)
    assert left(grant(wren, "boon/hardened")) == 2


def test_in_mid_affair_an_action_must_be_bought(player, wren):
    affair = AffairFactory(kingdom=wren.kingdom, step="affair")
    with pytest.raises(Refused, match="no Free Time action left"):
        play(player, free_time.train, wren, "heart")
    play(player, free_time.buy_action, wren)
    play(player, free_time.train, wren, "heart")
    affair.step = "free-time"
    affair.save()
    assert left(wren) == 2


def test_one_who_missed_the_affair_is_offered_one_action(gm, kingdom, wren, isolde):
    Participant.objects.create(campaign=gm.campaign, affair=kingdom.affairs.get(), princess=wren)
    play(gm, budget.make_up_for_absence, isolde)
    for princess in (wren, isolde):
        with pytest.raises(Refused):
            play(gm, budget.make_up_for_absence, princess)
    assert (left(wren), left(isolde)) == (2, 3)


def test_forge_heart_gives_one_each_for_an_insight_action(gm, player, teammate, wren, isolde):
    grant(wren, "ability/forge-heart")
    play(player, budget.give_action, wren, isolde)
    with pytest.raises(Refused, match="has had her extra action"):
        play(player, budget.give_action, wren, isolde)
    play(player, budget.give_action, wren, wren)
    with pytest.raises(Refused, match="no action to hand out"):
        play(player, budget.give_action, wren, PrincessFactory(kingdom=wren.kingdom))
    play(gm, budget.grant_actions, isolde, -2)
    with pytest.raises(Refused, match="Insight Action"):
        roll(free_time.calm_the_wilds, isolde, action="flash")
    roll(free_time.calm_the_wilds, isolde, action="solid")
    assert wren in waits_for(wren.kingdom)
    assert isolde not in waits_for(wren.kingdom)


def test_a_block_stops_work_on_claiming_land(gm, wren):
    play(gm, start_project, wren.kingdom, "Claim Land", "land", [("", 4)])
    AssetFactory(kingdom=wren.kingdom, rule="measure/block")
    with pytest.raises(Refused, match="ruled out by Block"):
        roll(free_time.work_on_project, wren, clock=gm.campaign.clock_set.get().ref)


def test_a_retired_princess_has_no_free_time(player, wren):
    wren.retirement = "stays"
    wren.save()
    with pytest.raises(Refused, match="retired"):
        play(player, free_time.train, wren, "heart")


def test_improved_training_doubles_its_own_track(player, wren):
    grant(wren, "improvement/improved-training:heart")
    play(player, free_time.train, wren, "heart")
    play(player, free_time.train, wren, "insight")
    assert (fresh(wren).heart_xp, fresh(wren).insight_xp) == (2, 1)


@pytest.mark.parametrize(("read", "stress", "obsessions"), [(1, 1, 0), (3, 0, 0), (4, 0, 0), (5, 0, 1)])
def test_small_comforts_shifts_the_best_way(player, wren, read, stress, obsessions):
    play(player, free_time.indulge, grant(wren, "boon/small-comforts"), IndulgeChoices(), dice=(read, 1))
    assert (fresh(wren).stress, fresh(wren).obsessions_owed) == (stress, obsessions)


def test_best_party_ever_lends_her_tender(teammate, wren):
    grant(wren, "ability/best-party-ever")
    guest = PrincessFactory(kingdom=wren.kingdom, holder=teammate, stress=6)
    play(teammate, free_time.indulge, guest, IndulgeChoices(offers=offer_ids(guest, "party")))
    assert Roll.objects.get().pool == wren.tender


@pytest.mark.parametrize(
    ("key", "treasure", "chaos", "harm"),
    [
        ("obsession/overspent", 1, 0, []),
        ("obsession/attract-attention", 2, 2, []),
        ("obsession/stayed-up-late", 2, 0, ["Drained"]),
        ("obsession/manifestation", 2, 0, []),
    ],
)
def test_an_obsession_takes_its_toll(player, realm, key, treasure, chaos, harm):
    princess = PrincessFactory(kingdom=realm(), holder=player, obsessions_owed=1)
    play(player, free_time.choose_obsession, princess, key)
    kingdom = fresh(princess.kingdom)
    assert (kingdom.treasure, kingdom.chaos, [each.text for each in princess.harms.all()]) == (
        treasure,
        chaos,
        harm,
    )
    assert marks(kingdom, princess=princess)["drama"] == 1


def test_an_action_that_she_cannot_give_up_costs_the_next_affair(gm, player, wren):
    play(gm, budget.grant_actions, wren, -2)
    play(player, free_time.change_actions, wren, Sum.of("What Day Is It", -1))
    assert misses_next_affair(fresh(wren))
    play(player, free_time.buy_action, wren)
    assert not misses_next_affair(fresh(wren))


def test_she_can_keep_the_action_and_miss_one_affair(player, wren):
    play(player, free_time.change_actions, wren, Sum.of("What Day Is It", -1))
    assert (left(wren), misses_next_affair(fresh(wren))) == (1, False)
    play(player, budget.sit_out, wren)
    assert left(wren) == 2
    affair = AffairFactory(kingdom=wren.kingdom, step="affair")
    assert misses_next_affair(fresh(wren))
    affair.step = "free-time"
    affair.save()
    assert not misses_next_affair(fresh(wren))


def test_wild_channel_clears_stress_as_she_calms(wren):
    roll(free_time.calm_the_wilds, grant(wren, "ability/wild-channel"), dice=(4, 1), position="")
    assert fresh(wren).stress == 1


@pytest.mark.parametrize(
    ("key", "ticks", "dice"),
    [
        ("improvement/border-defences", 3, 2),
        ("improvement/improved-border-defences", 2, 3),
        ("improvement/workshop", 2, 3),
    ],
)
def test_what_helps_a_shield_project(gm, wren, key, ticks, dice):
    play(gm, start_project, wren.kingdom, "Upgrade", "shield", [("", 8)])
    clock = gm.campaign.clock_set.get()
    made = roll(free_time.work_on_project, grant(wren, key), dice=(4, 1, 1), clock=clock.ref, position="")
    assert (fresh(clock).filled, made.pool) == (ticks, dice)


def test_crafty_creator_adds_two_ticks(wren):
    clock = ClockFactory(campaign=wren.campaign, segments=8)
    roll(
        free_time.work_on_project,
        grant(wren, "ability/crafty-creator"),
        (4, 1),
        "supple",
        clock=clock.ref,
        position="",
    )
    assert fresh(clock).filled == 4


@pytest.mark.parametrize(
    ("key", "kind"),
    [
        ("improvement/library", "investigate"),
        ("improvement/library", "report"),
        ("improvement/tea-room", "reach-out"),
        ("ability/well-connected", "sway"),
    ],
)
def test_what_adds_a_die(wren, key, kind):
    assert plan(grant(wren, key), kind, "stylish").pool.total == wren.stylish + 1


@pytest.mark.parametrize(
    ("effect", "faces", "hold"), [(2, (4, 1), [1]), (1, (6, 6), [2]), (4, (6, 6), [3]), (3, (3, 1), [])]
)
def test_investigating_gives_hold(wren, effect, faces, hold):
    roll(free_time.investigate, wren, faces, effect=effect, goal="The lair", position="")
    assert [each.count for each in wren.holds.all()] == hold


def test_anything_else_costs_an_action(player, wren):
    play(player, free_time.do_something_else, wren, "Enters the jam contest")
    assert left(wren) == 1


def test_what_day_is_it_costs_another_action(player, kingdom):
    her = PrincessFactory(kingdom=kingdom, holder=player, obsessions_owed=1)
    play(player, free_time.choose_obsession, her, "obsession/what-day-is-it")
    assert left(her) == 1


def test_its_complicated_rolls_a_complication_without_chaos(player, kingdom):
    her = PrincessFactory(kingdom=kingdom, holder=player, obsessions_owed=1)
    play(player, free_time.choose_obsession, her, "obsession/its-complicated", dice=[3])
    trouble = kingdom.troubles.get()
    assert book_of(kingdom.campaign).row("complications", 3).text.endswith(trouble.text)
    assert "Complicated" in trouble.name


def test_parks_order_and_a_merchant_heart_pay_as_free_time_ends(gm, kingdom, wren):
    grant(wren, "improvement/park", "improvement/park", "boon/calm-and-orderly", "ability/merchant-heart")
    play(gm, aftermath.apply_step, kingdom.affairs.get(), "free-time", confirm=True)
    assert (fresh(kingdom).chaos, fresh(kingdom).treasure) == (8 - 3, kingdom.treasure + 1)
