import pytest

from campaigns.engine.edits import Edits
from campaigns.engine.refusals import Refused
from campaigns.models import Campaign
from play.models import Consequence, Scene
from play.rolls.moves import consequences, rolls, scene, spark
from play.rolls.moves.dice import Faces
from play.rolls.rules import magic
from play.rolls.rules.choices import ActionChoices
from princesses.models import Item, Princess
from tests.factories import HarmFactory
from tests.play.helpers import grant, offer_ids, plan, roll
from tests.play.rolls.pages import amending
from tests.table import fresh, play, question, told


def cast(princess, school, **choices):
    return roll(spark.cast_spell, princess, **{"school": school, "is_rolled": False, **choices})


@pytest.mark.parametrize(
    ("school", "reach", "extent", "cost", "action"),
    [
        ("movement", 1, 0, 1, "supple"),
        ("elemental", 3, 0, 3, "lofty"),
        ("movement", 1, 3, 1, "supple"),
        ("illusion", 1, 3, 3, "supple"),
        ("illusion", 2, 1, 2, "flowing"),
        ("divination", 1, 4, 2, "solid"),
        ("divination", 3, 1, 3, "lofty"),
    ],
)
def test_a_spells_cost_and_action(wren, school, reach, extent, cost, action):
    assert plan(wren, "spell", school=school, reach=reach, extent=extent).spark.total == cost
    assert magic.spell_action(school, reach, extent) == action


def test_spark_that_she_lacks_costs_stress_and_warns_of_a_scar(player, wren):
    Princess.objects.update(spark=1)
    cast(wren, "movement", reach=3)
    assert (fresh(wren).spark, fresh(wren).stress) == (0, 5)
    Princess.objects.update(stress=8)
    far = ActionChoices("lofty", school="movement", reach=3, is_rolled=False)
    assert "heart scar" in question(player, spark.cast_spell, wren, far)


def test_healing_drops_all_of_a_friends_harm(wren, isolde):
    for level in (1, 2):
        HarmFactory(princess=isolde, level=level)
    cast(wren, "healing", target=isolde.ref)
    assert [harm.level for harm in isolde.harms.all()] == [1]


@pytest.mark.parametrize(("boons", "room"), [([], "1 thing"), (["boon/magic-pockets"], "3 things")])
def test_storage(wren, boons, room):
    cast(grant(wren, *boons), "storage")
    assert Item.objects.get().name == f"Storage for {room}"


def test_a_once_a_scene_offer_comes_back_with_the_next_scene(gm, wren):
    grant(wren, "ability/beast-heart")
    for _ in range(2):
        cast(wren, "movement", accept=["casts"])
    play(gm, scene.end_scene, wren.kingdom)
    cast(wren, "movement", accept=["casts"])
    assert fresh(wren).spark == 4


@pytest.mark.parametrize(
    ("held", "item", "cost"),
    [
        ([], {}, 1),
        ([], {"is_rare": True, "is_fine": True}, 3),
        (["improvement/quality-gear:tools"], {"is_fine": True, "gear": "tools"}, 1),
        (["improvement/quality-gear:tools"], {"is_fine": True, "gear": "weapons and armour"}, 2),
        (["improvement/special-supplies"], {"is_rare": True}, 0),
    ],
)
def test_an_items_cost(player, wren, held, item, cost):
    play(player, spark.produce_item, grant(wren, *held), "A ladder", offers=offer_ids(wren, "stores"), **item)
    assert fresh(wren).spark == 5 - cost


@pytest.mark.parametrize(
    ("ability", "label", "left", "chaos"),
    [
        ("spark-cantrips", "", 4, 0),
        ("spark-summon", "Summon", 4, 0),
        ("spark-weapon", "Distant", 2, 0),
        ("wild-luck", "", 5, 1),
    ],
)
def test_abilities_with_a_button(player, wren, ability, label, left, chaos):
    trait = grant(wren, f"ability/{ability}").traits.get()
    play(player, spark.use_ability, trait, *offer_ids(wren, label or "none"))
    assert (fresh(wren).spark, fresh(wren.kingdom).chaos) == (left, chaos)


def test_wild_push_pays_in_chaos(wren):
    roll(rolls.roll_action, grant(wren, "ability/wild-push"), push="stress", accept=["Chaos"])
    assert (fresh(wren).stress, fresh(wren.kingdom).chaos) == (3, 1)


@pytest.mark.parametrize(("waits", "chaos", "counted"), [(False, 2, 0), (True, 0, 2)])
def test_wild_dice_are_charged_once(wren, waits, chaos, counted):
    Campaign.objects.update(wild_dice_wait=waits)
    roll(rolls.roll_action, wren, (1, 2, 3, 4), wild=2)
    assert (fresh(wren.kingdom).chaos, Scene.objects.get().wild_dice, Scene.objects.get().surges) == (
        chaos,
        counted,
        0,
    )


def test_wild_dice_stop_at_her_tender_and_ask_about_the_place(gm, player, wren, isolde):
    with pytest.raises(Refused, match="up to 2"):
        roll(rolls.roll_action, wren, wild=3)
    one = ActionChoices("flash", "risky", wild=1)
    assert "needs the wild lands" in question(player, rolls.roll_action, wren, one)
    assert play(isolde.holder, rolls.roll_action, grant(isolde, "ability/wild-harmony"), one)
    play(gm, scene.set_scene, wren.kingdom, Edits({"in_the_wilds": True}))
    assert play(player, rolls.roll_action, wren, one)


def test_any_doubles_are_one_surge_which_survives_an_amendment(gm, wren, isolde):
    grant(isolde, "ability/wild-battler")
    made = roll(rolls.roll_action, wren, (2, 2, 5, 5, 18), wild=2)
    assert (Scene.objects.get().surges, fresh(isolde).stress) == (1, 2)
    amending(gm, made).submit(dice=(), position="desperate")
    assert "A hat lands" in Consequence.objects.get().text


def test_surges_with_numbers_apply(wren):
    HarmFactory(princess=wren, level=2)
    roll(rolls.roll_action, wren, (2, 2, 5, 72), wild=1)
    roll(rolls.roll_action, wren, (2, 2, 5, 84, 3), wild=1)
    assert (wren.harms.get().level, fresh(wren.kingdom).treasure, Consequence.objects.count()) == (1, 5, 0)


@pytest.mark.parametrize(("row", "had", "has"), [(99, 1, 3), (100, 5, 2)])
def test_spark_surges_on_a_partial(wren, row, had, has):
    Princess.objects.update(spark=had)
    roll(rolls.roll_action, wren, (2, 2, 5, row), wild=1)
    roll(
        consequences.roll_for_spark,
        wren,
        (4, 1),
        "tender",
        position="",
        answers=Consequence.objects.get().ref,
    )
    assert fresh(wren).spark == has


@pytest.mark.parametrize(
    ("held", "dice", "chaos"),
    [([], (3, 1), 1), ([], (4, 1), 1), ([], (6, 1), 0), (["ability/wild-harmony"], (1, 1), 0)],
)
def test_calming_a_tier_one_explosion_at_tier_zero(wren, held, dice, chaos):
    roll(rolls.calm_explosion, grant(wren, *held), dice, "tender", ["destroy"], position="", their_tier=1)
    assert fresh(wren.kingdom).chaos == chaos


@pytest.mark.parametrize(("face", "outcome"), [(1, "fumble"), (2, "success")])
def test_only_a_one_matters_in_a_fumble_roll(player, wren, face, outcome):
    entry = play(player, rolls.fumble_roll, wren, ActionChoices("swift"), Faces((face,)))
    assert (entry.lines[0]["dice"]["outcome"], fresh(wren).prowess_xp) == (outcome, 0)


@pytest.mark.parametrize(("paid_in", "stress", "treasure"), [("stress", 5, 2), ("treasure", 3, 0)])
def test_a_flashback(player, wren, paid_in, stress, treasure):
    play(player, spark.flash_back, wren, "hid a rope", 2, paid_in)
    assert (fresh(wren).stress, fresh(wren.kingdom).treasure) == (stress, treasure)


def test_any_table_can_be_rolled_in_secret(gm, player):
    play(gm, rolls.roll_table, "table/local-surges", secret=True, dice=[82])
    assert "butterflies" in told(gm)
    assert told(player) == ""
