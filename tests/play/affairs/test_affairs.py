import pytest

from campaigns.engine.refusals import Refused
from play.affairs import moves as affairs
from play.aftermath.moves import ending
from play.models import Roll, Scene
from play.progress.queries.evening import current_affair
from play.rolls.moves import rolls
from play.rolls.rules.choices import EngagementChoices
from princesses.models import Item, Princess
from tests.factories import HarmFactory, KingdomFactory, PrincessFactory, TraitFactory
from tests.play.helpers import grant, roll
from tests.table import Browser, fresh, play


def begin(gm, kingdom, party=None):
    play(gm, affairs.begin_affair, kingdom, "Moths", party)
    return current_affair(kingdom)


def test_spark_refills_for_those_who_go_and_for_a_latecomer(gm, teammate, wren, isolde):
    Princess.objects.update(spark=1)
    affair = begin(gm, wren.kingdom, [wren])
    assert (fresh(wren).spark, fresh(isolde).spark) == (5, 1)
    play(teammate, affairs.join_affair, affair, isolde)
    assert fresh(isolde).spark == 5


def test_a_guest_uses_her_own_tier_and_her_host_takes_her_chaos(gm, player, kingdom):
    guest = PrincessFactory(kingdom=KingdomFactory(campaign=gm.campaign, tier=2), holder=player, flash=1)
    affair = begin(gm, kingdom, [guest])
    assert roll(rolls.roll_action, guest, (5, 6), wild=1, their_tier=1).effect == 3
    assert (fresh(kingdom).chaos, fresh(guest.kingdom).chaos) == (1, 0)
    play(gm, ending.end_affair, affair, True, None, "none")
    play(gm, ending.share_aftermath, affair, guest.kingdom)
    assert current_affair(guest.kingdom).step == "rewards"


@pytest.mark.parametrize(
    ("faces", "position"), [((3, 1), "desperate"), ((5, 1), "risky"), ((6, 1), "controlled")]
)
def test_the_engagement_roll_sets_the_opening_position(gm, kingdom, faces, position):
    choices = EngagementChoices(
        begin(gm, kingdom).ref, "approach/direct", "", ("focus", "hostile"), helpers=2, meddlers=1
    )
    play(gm, affairs.engage, choices, dice=faces)
    assert Scene.objects.get().position == position


def test_find_weakness_adds_an_engagement_die(gm, wren):
    affair = begin(gm, grant(wren, "ability/find-weakness").kingdom)
    form = Browser(gm).open("table_roll", "engagement", affair=affair.ref)
    assert "Find Weakness (Wren)" in form.text
    play(
        gm,
        affairs.engage,
        EngagementChoices(affair.ref, "approach/noble", offers=("ability/find-weakness#1Wren",)),
    )
    assert Roll.objects.get().pool == 2


@pytest.mark.parametrize(
    ("boon", "approach"),
    [
        ("boon/to-the-point", "direct"),
        ("boon/tactical-espionage-tricksters", "tricky"),
        ("boon/shadows-whisper", "stealthy"),
        ("boon/twice-measured", "careful"),
        ("boon/smooth-operators", "social"),
        ("boon/honest-hearts", "noble"),
    ],
)
def test_a_boon_rerolls_one_engagement_die_once(gm, player, realm, boon, approach):
    affair = begin(gm, realm(boon))
    play(gm, affairs.engage, EngagementChoices(affair.ref, f"approach/{approach}", helpers=1), dice=(1, 2))
    play(player, affairs.reroll_engagement, affair, 0, dice=[6])
    assert (Roll.objects.get().faces, Scene.objects.get().position) == ([6, 2], "controlled")
    with pytest.raises(Refused, match="another reroll"):
        play(player, affairs.reroll_engagement, affair, 1)


def test_treasure_is_stowed_for_spark_and_banked_later(gm, player, wren):
    affair = begin(gm, wren.kingdom)
    play(player, affairs.pick_up_treasure, affair, wren, 3, True)
    assert (fresh(wren).spark, fresh(affair).treasure_found, fresh(wren.kingdom).treasure) == (2, 3, 2)


def test_the_end_clears_harm_and_items_and_restores_a_fairy(gm, wren):
    HarmFactory(princess=wren, lasts_the_affair=True)
    fairy = TraitFactory(princess=wren, rule="companion/fairy", is_gem=True)
    for lasts in (True, False):
        Item.objects.create(campaign=gm.campaign, princess=wren, name="A ladder", lasts_the_affair=lasts)
    play(gm, ending.end_affair, begin(gm, wren.kingdom), True, None, "none")
    assert (wren.harms.count(), wren.items.count(), fresh(fairy).is_gem) == (0, 1, False)


def test_rewards_with_nothing_in_them_skip_themselves(gm, kingdom):
    affair = begin(gm, kingdom)
    play(gm, ending.end_affair, affair, False, None, "none")
    assert fresh(affair).step == "chaos"
