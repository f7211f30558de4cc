import pytest

from campaigns.engine.refusals import Refused
from kingdoms.models import Kingdom
from play.models import Consequence, Roll
from play.rolls.moves import consequences, spark
from play.rolls.moves.rolls import roll_action
from play.rolls.rules.choices import ResistChoices
from tests.factories import ClockFactory
from tests.play.helpers import grant, offer_ids, roll
from tests.table import Browser, fresh, play, told


def face(gm, princess, kind="harm", level=2, **more):
    play(gm, consequences.name_consequence, princess, kind, level, **more)
    return Consequence.objects.get()


def resist(princess, dice=None, faced=None, attribute="prowess", accept=()):
    choices = ResistChoices(
        attribute, offers=offer_ids(princess, *accept), answers=faced.ref if faced else ""
    )
    play(princess.holder, consequences.resist, princess, choices, dice=dice, confirm=True)
    return Roll.objects.last()


def harm_of(princess):
    return sorted(harm.level for harm in princess.harms.all())


@pytest.mark.parametrize(("position", "level"), [("controlled", 1), ("risky", 2), ("desperate", 3)])
def test_position_suggests_the_level(gm, wren, position, level):
    made = roll(roll_action, wren, (4, 4), position=position)
    assert Browser(gm).open("name_consequence", wren, roll=made.ref).context["form"].initial["level"] == level


@pytest.mark.parametrize(("resisting", "ticks"), [("usual", 1), ("stubborn", 2)])
def test_resisting_takes_two_off_anything_but_harm(gm, wren, resisting, ticks):
    clock = ClockFactory(campaign=gm.campaign)
    resist(wren, (6, 1), face(gm, wren, "ticks", 3, clock=clock, resisting=resisting))
    assert (fresh(clock).filled, Consequence.objects.count()) == (ticks, 0)


def test_a_secret_clock_stays_secret_in_a_consequence(gm, player, wren):
    faced = face(
        gm, wren, "ticks", 2, clock=ClockFactory(campaign=gm.campaign, name="The queen", audience="")
    )
    assert "queen" not in Browser(player).open("table").text
    play(player, consequences.take, faced)
    assert "queen" not in told(player)
    assert "The queen: 0 → 2" in told(gm)


def test_what_cannot_be_resisted_is_refused(gm, wren):
    with pytest.raises(Refused, match="cannot be resisted"):
        resist(wren, faced=face(gm, wren, resisting="none"))


def test_a_friends_shield_works_once_and_she_resists_the_rest(gm, wren, isolde):
    faced = face(gm, wren, level=3)
    shield = {"school": "shield", "reach": 2, "is_rolled": False, "answers": faced.ref}
    roll(spark.cast_spell, isolde, **shield)
    with pytest.raises(Refused, match="only once"):
        roll(spark.cast_spell, isolde, **shield)
    resist(wren, (6, 1), faced)
    assert (harm_of(wren), fresh(isolde).spark) == ([1], 3)


@pytest.mark.parametrize(
    ("ability", "dice", "stress"),
    [
        ("ability/mighty", 2, 5),
        ("ability/guardian", 3, 4),
        ("ability/best-friend-forever", 3, 5),
        ("ability/my-very-best-friend", 2, 4),
    ],
)
def test_protecting_and_reading_a_four(gm, teammate, wren, isolde, ability, dice, stress):
    faced = face(gm, wren)
    play(teammate, consequences.protect, faced, grant(isolde, f"{ability}:{wren.ref}"))
    assert resist(isolde, [4] * dice, faced).pool == dice
    assert (fresh(isolde).stress, harm_of(isolde), harm_of(wren)) == (stress, [1], [])


@pytest.mark.parametrize(
    ("entry", "attribute", "more"),
    [
        ("ability/arcane-composure", "insight", 1),
        ("ability/arcane-composure", "prowess", 0),
        ("ability/poised-composure", "prowess", 1),
        ("ability/charming-composure", "resolve", 1),
        ("ability/rebel-heart", "resolve", 1),
        ("boon/noble-resilience", "insight", 1),
    ],
)
def test_resistance_dice(wren, entry, attribute, more):
    assert resist(grant(wren, entry), attribute=attribute).pool == 2 + more


@pytest.mark.parametrize(("accept", "stress"), [([], 3), (["mishap"], 4)])
def test_rebel_heart_on_a_six(player, wren, accept, stress):
    resist(grant(wren, "ability/rebel-heart"), (6, 1, 1), accept=accept)
    assert fresh(wren).stress == stress
    assert "Rebel Heart:" in told(player)


def test_chaos_lightning_rod_feeds_wild_channel(wren):
    Kingdom.objects.update(chaos=2)
    resist(grant(wren, "ability/chaos-lightning-rod", "ability/wild-channel"), (6, 1), accept=["wild magic"])
    assert (fresh(wren.kingdom).chaos, fresh(wren).stress) == (1, 2)


def test_unstoppable_resists_a_pushed_roll_for_level_one_harm(gm, player, wren):
    made = roll(roll_action, grant(wren, "ability/unstoppable"), (4, 4), push="stress")
    play(player, consequences.resist_with_harm, face(gm, wren, "other", 2, roll=made))
    assert (harm_of(wren), Roll.objects.count()) == ([1], 1)
    with pytest.raises(Refused):
        play(player, consequences.resist_with_harm, face(gm, wren, roll=roll(roll_action, wren, (4, 4))))
