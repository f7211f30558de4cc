import pytest

from campaigns.engine.refusals import Refused
from campaigns.models import Clock
from play.aftermath.moves import steps as aftermath
from play.aftermath.moves import troubles
from play.aftermath.queries import proposal
from play.aftermath.rules import wild_magic_chaos
from play.models import Affair, Scene, Trouble
from tests.factories import AffairFactory, PrincessFactory, RelationFactory, SubjectFactory
from tests.play.helpers import grant
from tests.table import Browser, fresh, play, question, told


def totals(kingdom, step, **affair):
    sums = proposal(AffairFactory(kingdom=kingdom, **affair), fresh(kingdom), step)
    return {name: each.total for name, each in sums.items()}


@pytest.mark.parametrize(
    ("held", "tier", "affair", "standing", "treasure"),
    [
        ([], 1, {"threat_tier": 3}, 4, 0),
        (["boon/good-publicity"], 3, {"threat_tier": 0}, 0, 0),
        (["boon/good-publicity", "boon/highly-placed-friend"], 0, {}, 4, 0),
        (["boon/trade-freedom"] * 2, 0, {"treasure_found": 1, "valuables_sold": 2}, 2, 5),
        (["boon/trade-freedom", "improvement/township"], 0, {"succeeded": False}, 0, 1),
    ],
)
def test_rewards_earned(realm, held, tier, affair, standing, treasure):
    assert totals(realm(*held, tier=tier), "rewards", **affair) == {
        "Standing": standing,
        "Treasure": treasure,
    }


def test_a_step_applies_once(gm, kingdom):
    affair = AffairFactory(kingdom=kingdom, step="rewards")
    play(gm, aftermath.apply_step, affair, "rewards")
    with pytest.raises(Refused, match="applied already"):
        play(gm, aftermath.apply_step, affair, "rewards")
    assert fresh(kingdom).standing == 2


def test_chaos_seven_with_one_war_and_a_noisy_trip(gm, realm):
    princess = PrincessFactory(kingdom=(kingdom := realm("boon/chaos-engine", chaos=7)))
    RelationFactory(kingdom=kingdom, level=-3)
    play(gm, aftermath.apply_step, AffairFactory(kingdom=kingdom, step="chaos", wilds="noisy"), "chaos")
    assert (fresh(kingdom).chaos, fresh(kingdom).wild, fresh(princess).heart_xp) == (3, 2, 4)
    assert kingdom.troubles.get().name == "Kingdom-wide surge"


def test_the_chaos_grows_table():
    assert [wild_magic_chaos(count) for count in (2, 3, 6, 9, 10)] == [0, 2, 4, 4, 5]


@pytest.mark.parametrize(("dice_to_count", "chaos"), [(8, 7), (0, 2)])
def test_four_surges_are_counted_once(gm, kingdom, dice_to_count, chaos):
    Scene.objects.create(campaign=gm.campaign, kingdom=kingdom, wild_dice=dice_to_count, surges=4)
    play(gm, aftermath.apply_step, AffairFactory(kingdom=kingdom, step="chaos"), "chaos")
    assert fresh(kingdom).chaos == 1 + chaos
    assert totals(kingdom, "chaos") == {"Chaos": 1}


def test_chaotic_subjects_add_chaos_and_wild_five_is_announced(gm, realm):
    kingdom = SubjectFactory(kingdom=realm(chaos=8, wild=4), quirks=["weakness/chaotic"]).kingdom
    play(gm, aftermath.apply_step, AffairFactory(kingdom=kingdom, step="chaos"), "chaos")
    assert "Wild has reached 5" in told(gm)


def test_what_triggers_as_free_time_ends(wren):
    grant(wren, "improvement/park", "improvement/park", "boon/calm-and-orderly", "ability/merchant-heart")
    assert totals(wren.kingdom, "free-time") == {"Chaos": -3, "Treasure": 1}


def complicate(gm, kingdom, *dice, **how):
    affair = AffairFactory(kingdom=kingdom, step="complications")
    play(gm, aftermath.roll_complication, affair, dice=dice[:1], **how)
    play(gm, aftermath.apply_step, affair, "complications", dice=dice[1:])
    return kingdom.troubles.last()


@pytest.mark.parametrize(("die", "stats"), [(3, (2, 1, 6)), (5, (1, 0, 6)), (6, (1, 1, 2))])
def test_a_five_with_chaos_nine_is_a_destructive_surge(gm, realm, die, stats):
    kingdom = realm("boon/uncomplicated", chaos=9, standing=6)
    surge = complicate(gm, kingdom, 5, adds_chaos=True)
    assert "damage first" in question(gm, troubles.handle_trouble, surge, "bought")
    play(gm, troubles.pay_for_surge, surge, "", dice=[die])
    assert (fresh(kingdom).wild, fresh(kingdom).shield, fresh(kingdom).standing) == stats


def test_a_secret_complication_stays_secret_until_it_is_sprung(gm, player, kingdom):
    def seen():
        return Browser(player).open("table").text + Browser(player).open("latest_recap").text + told(player)

    trouble = complicate(gm, kingdom, 4, is_secret=True)
    play(gm, aftermath.go_to_step, kingdom, "complications")
    assert "rolled in secret" in seen()
    assert "Visitor" not in seen()
    assert "The die" not in seen()
    play(gm, troubles.spring_trouble, trouble)
    assert "Unexpected Visitor" in seen()


def test_uncomplicated_shifts_the_roll_by_one_and_buys_it_off(gm, player, realm):
    affair = AffairFactory(
        kingdom=realm("boon/uncomplicated", standing=3), step="complications", complication_die=3
    )
    play(player, aftermath.shift_complication, affair, 1)
    with pytest.raises(Refused):
        play(player, aftermath.shift_complication, affair, 1)
    play(gm, aftermath.apply_step, affair, "complications")
    play(gm, troubles.handle_trouble, Trouble.objects.get(name="Unexpected Visitor"), "bought")
    assert fresh(affair.kingdom).standing == 1


def test_complicated_subjects_have_one_more_in_each_game_session(gm, kingdom):
    SubjectFactory(kingdom=kingdom, quirks=["weakness/complicated"])
    assert complicate(gm, kingdom, 1, 3).name == "Local Trouble (Complicated (Bakers))"
    complicate(gm, kingdom, 1)
    assert kingdom.troubles.count() == 3


@pytest.mark.parametrize(("snub", "standing", "level"), [("standing", 2, 1), ("relations", 5, 0)])
def test_refusing_a_favour(gm, realm, snub, standing, level):
    relation = RelationFactory(kingdom=realm(standing=5), level=1, faction__tier=3)
    play(
        gm,
        troubles.handle_trouble,
        complicate(gm, relation.kingdom, 5),
        "ignored",
        relation=relation,
        snub=snub,
    )
    assert (fresh(relation.kingdom).standing, fresh(relation).level) == (standing, level)


def test_a_complication_becomes_a_clock_or_the_next_affair(gm, kingdom):
    play(gm, troubles.handle_trouble, complicate(gm, kingdom, 1), "clock", segments=6)
    play(gm, troubles.handle_trouble, complicate(gm, kingdom, 3), "affair")
    assert (Clock.objects.get().name, Affair.objects.get(step="prepared").name) == (
        "Border Problems",
        "Local Trouble",
    )
    assert not kingdom.troubles.filter(is_open=True).exists()


def test_three_steps_from_one_screen(gm, wren):
    affair = AffairFactory(kingdom=wren.kingdom, step="rewards")
    Browser(gm).send("apply_three", affair, adds_chaos="on", faces="2")
    assert (fresh(wren.kingdom).standing, Trouble.objects.get().name, fresh(affair).step) == (
        2,
        "Local Trouble",
        "free-time",
    )
