"""What each entry changes in a roll of Wren's, whose dots are in `DOTS`."""

import pytest

from kingdoms.models import Kingdom
from play.rolls.rules.rolls import POSITIONS
from tests.factories import HarmFactory, RelationFactory
from tests.play.helpers import grant, plan

MAGIC = {"factors": ("magic",)}
PUSH = {"push": "stress"}


def spell(school, **more):
    return {"kind": "spell", "school": school, "action": "flowing", "reach": 2, **more}


CHANGES = [
    ("ability/arcane-exploit", {"action": "lofty", "accept": ["vulnerability"]}, {"dice": 1, "safer": 1}),
    ("ability/arcane-exploit", {"accept": ["vulnerability"]}, {}),
    ("ability/arcane-push", {"action": "lofty", **PUSH}, {"stress": -1}),
    ("ability/flashy-devil", {"action": "lofty", "push": "bargain", **MAGIC}, {"dice": 1, "effect": 1}),
    ("ability/flashy-devil", {"action": "lofty", "push": "bargain"}, {}),
    ("ability/book-casting", {"action": "lofty", "accept": ["book"], **MAGIC}, {"dice": 3}),
    ("ability/spark-summon", {"accept": ["assists"]}, {"dice": 1, "spark": 1}),
    ("ability/spark-summon", {"accept": ["does it"]}, {"dice": 1, "spark": 1}),
    ("ability/mighty", {"accept": ["helps"]}, {"effect": 1}),
    ("ability/mighty", {"accept": ["strength"]}, {"effect": 2}),
    ("ability/mighty", {}, {}),
    ("ability/my-moment", {"accept": ["alone"]}, {"dice": 1}),
    ("ability/poised-push", PUSH, {"stress": -1}),
    ("ability/unflinching", {"harm": (1, 2)}, {"dice": 1, "effect": 1}),
    ("ability/aware", {"action": "pulse", "accept": ["more Effect"]}, {"effect": 1}),
    ("ability/aware", {"action": "pulse", "accept": ["senses"]}, {"safer": 1}),
    ("ability/best-friend-forever:abc", {"kind": "set-up", "target": "abc"}, {"dice": 1}),
    ("ability/best-friend-forever:abc", {"kind": "set-up", "target": "xyz"}, {}),
    ("ability/how-dare-you", {"accept": ["felled"]}, {"effect": 1}),
    ("ability/many-forms ability/many-forms", {"accept": ["form"]}, {"effect": 1}),
    ("ability/charming-push", {"action": "foxy", **PUSH}, {"stress": -1}),
    ("ability/dramatic-license", {"action": "foxy", "accept": ["best"]}, {"dice": 3, "stress": 2}),
    ("ability/rally-hearts", {"accept": ["crowd"]}, {"effect": 1}),
    ("ability/shining-heart", {"accept": ["better Position"]}, {"safer": 1}),
    ("ability/star-power", {"accept": ["audience"]}, {"effect": 1}),
    ("ability/hearts-whisper", {"accept": ["negotiating"]}, {"safer": 1}),
    ("ability/many-faces", {"accept": ["disguise"]}, {"dice": 1}),
    ("ability/merchant-heart", {"action": "foxy", "accept": ["haggles"]}, {"dice": 1}),
    ("ability/well-connected", {"kind": "gather", "action": "chatty"}, {"dice": 1}),
    ("ability/well-connected", {"kind": "calm", "action": "chatty"}, {"dice": 1}),
    ("ability/well-connected", {"action": "chatty"}, {}),
    ("ability/beast-heart", {"action": "lofty", "accept": ["does it"]}, {"dice": 2}),
    ("ability/beast-heart", spell("movement", accept=["casts"]), {"spark": -2}),
    ("ability/open-defiance ability/poised-push", {"accept": ["defies"], **PUSH}, {"stress": -1}),
    ("ability/open-defiance", {"accept": ["defies"], **PUSH}, {"stress": -1}),
    ("ability/underdog", {"their_tier": 3}, {"dice": 3}),
    ("ability/wild-battler", {"wild": 1, "accept": ["elementals"]}, {"effect": 1, "safer": 1}),
    ("ability/wild-harmony", {"wild": 1}, {"dice": 1}),
    ("ability/wild-push", {"accept": ["Chaos"], **PUSH}, {"stress": -2}),
    ("ability/crafty-creator", {"action": "supple", "accept": ["mends"]}, {"effect": 1}),
    ("ability/crafty-creator", {"kind": "project", "action": "supple", "accept": ["mends"]}, {"ticks": 2}),
    ("ability/gadget-spark:A wand", spell("movement", accept=["device"]), {"dice": 2, "spark": -2}),
    ("ability/gadget-specialty:Bees", {"accept": ["device"]}, {"dice": 1}),
    ("ability/gadget-specialty:Bees", {"accept": ["device"], "bonus": ("specialty",)}, {}),
    ("ability/gadget-weapon", {"action": "lofty", "factors": ("weapon",), "accept": ["Supple"]}, {"dice": 2}),
    ("boon/elemental-experts", {"accept": ["elemental"]}, {"dice": 1, "effect": 1}),
    ("boon/elemental-experts", {"kind": "explosion"}, {"dice": 1, "effect": 1}),
    ("boon/friends-to-all", {"factors": ("social",)}, {"effect": 1}),
    ("boon/wild-connection", {"accept": ["hazard"]}, {"dice": 1, "effect": 1}),
    ("boon/healing-breeze", {"kind": "recover"}, {"dice": 1, "effect": 1}),
    ("boon/fairy-circles boon/fairy-circles", {"action": "solid", "accept": ["fairy"]}, {"dice": 2}),
    (
        "boon/highly-placed-friend boon/highly-placed-friend",
        {"kind": "sway", "accept": ["a die"]},
        {"dice": 1},
    ),
    ("boon/overprotective", spell("shield"), {"spark": -1}),
    ("boon/overprotective", spell("shield", reach=1), {}),
    ("boon/illusionists", spell("illusion"), {"effect": 1}),
    ("boon/illusionists", spell("movement"), {}),
    ("boon/speedsters", spell("movement"), {"effect": 1}),
    ("boon/scry-the-planet", spell("divination"), {"effect": 1}),
    ("boon/elementally-attuned", spell("elemental"), {"effect": 1}),
    ("improvement/once-per-day", spell("illusion", accept=["reserve"]), {"spark": -2}),
    ("improvement/local-expert:Moths", {"accept": ["expert"]}, {"dice": 1}),
    ("improvement/local-expert:Moths", {"accept": ["expert"], "bonus": ("npc",)}, {}),
    ("improvement/quality-gear:tools", {"accept": ["fine"]}, {"effect": 1}),
    ("improvement/workshop", {"kind": "project", "accept": ["mends"]}, {"dice": 1}),
    ("improvement/library", {"kind": "investigate"}, {"dice": 1}),
    ("improvement/library", {"kind": "report", "accept": ["research"]}, {"dice": 1}),
    ("improvement/tea-room", {"kind": "reach-out"}, {"dice": 1}),
    ("improvement/tea-room", {"kind": "support"}, {}),
    ("weakness/uncouth", {"factors": ("social",), "accept": ["room"]}, {"effect": -2}),
]


def numbers(made):
    return {
        "dice": made.pool.total,
        "effect": made.effect.total if made.effect else 0,
        "safer": -POSITIONS.index(made.position),
        "stress": made.known_stress(5),
        "spark": made.spark.total - made.modifiers.sum("spark_now").total,
        "ticks": made.modifiers.sum("ticks").total,
    }


def change(princess, keys, **choices):
    before = numbers(plan(princess, **choices))
    after = numbers(plan(grant(princess, *keys), **choices))
    return {name: after[name] - before[name] for name in after if after[name] != before[name]}


@pytest.mark.parametrize(("keys", "choices", "expected"), CHANGES, ids=[row[0] for row in CHANGES])
def test_what_it_changes(wren, keys, choices, expected):
    for level in (1, 2):
        HarmFactory(princess=wren, level=level)
    assert change(wren, keys.replace(" a", "|a").replace(" b", "|b").split("|"), **choices) == expected


@pytest.mark.parametrize(("chaos", "effect"), [(3, {}), (4, {"effect": 1}), (8, {"effect": 2})])
def test_chaos_engine(wren, chaos, effect):
    Kingdom.objects.update(chaos=chaos)
    assert change(wren, ["boon/chaos-engine"], their_tier=2, accept=["wild lands"]) == effect


@pytest.mark.parametrize(("level", "effect"), [(-3, {"effect": 4}), (-2, {})])
def test_conflict_bloom_leaves_out_an_enemys_tier(wren, level, effect):
    relation = RelationFactory(kingdom=wren.kingdom, level=level, faction__tier=4)
    assert change(wren, ["boon/conflict-bloom"], relation=relation.ref, accept=["Tier"]) == effect


def test_shining_heart_is_for_everyone_and_mighty_is_not(wren, isolde):
    grant(isolde, "ability/shining-heart", "ability/mighty")
    assert {offer.held.name for offer in plan(wren).offers} == {"Shining Heart (Isolde)"}


def test_my_moment_rules_out_help(wren):
    made = plan(grant(wren, "ability/my-moment"), accept=["alone"], bonus=("assist",))
    assert made.modifiers.objection() == "That is ruled out by My Moment."


@pytest.mark.parametrize(
    ("choices", "shown"), [({}, []), (PUSH, ["Magic in Motion"]), ({"push": "bargain"}, ["Magic in Motion"])]
)
def test_a_reminder_shows_at_its_moment(wren, choices, shown):
    made = plan(grant(wren, "ability/magic-in-motion"), **choices)
    assert [rule.name for rule in made.modifiers.reminders()] == shown
