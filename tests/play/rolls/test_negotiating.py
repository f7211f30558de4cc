import pytest

from campaigns.engine.edits import Edits
from campaigns.engine.refusals import Refused
from campaigns.models import Campaign
from kingdoms.models import Kingdom
from play.models import Aid, Proposal, Roll
from play.rolls.moves import negotiation, scene
from play.rolls.moves.rolls import roll_action
from play.rolls.queries.waiting import waiting
from play.rolls.rules.rolls import effect_name
from princesses.models import Belief
from tests.catalogue.forms import sent_by
from tests.factories import HarmFactory, RelationFactory
from tests.play.helpers import grant, plan, roll
from tests.table import Browser, fresh, play, told


def untouched(member, princess, **query):
    return sent_by(Browser(member).open("roll", princess, "action", **query).text, "form.form")


def waits_for(member):
    return [type(each.row).__name__ for each in waiting(member) if each.is_for_me]


@pytest.mark.parametrize(
    ("tier", "theirs", "relations", "more", "effect"),
    [
        (1, 4, 0, {}, "Negative"),
        (1, 4, 0, {"push": "stress", "trade": "effect"}, "Limited"),
        (2, 1, 0, {}, "Great"),
        (1, 3, 1, {"factors": ("social",)}, "Limited"),
        (1, 3, 1, {}, "No"),
    ],
)
def test_tier_and_relations(wren, tier, theirs, relations, more, effect):
    Kingdom.objects.update(tier=tier)
    relation = RelationFactory(kingdom=wren.kingdom, level=relations, faction__tier=theirs)
    assert effect_name(plan(wren, relation=relation.ref, **more).effect.total) == f"{effect} Effect"


@pytest.mark.parametrize(
    ("use", "position", "effect"),
    [("effect", "risky", 3), ("position", "controlled", 2), ("against", "risky", 1)],
)
def test_a_reputation(wren, use, position, effect):
    made = plan(wren, relation=RelationFactory(kingdom=wren.kingdom, reputation="kind").ref, reputation=use)
    assert (made.position, made.effect.total) == (position, effect)


def test_trading_stays_between_controlled_and_desperate(wren):
    made = roll(roll_action, wren, trade="position")
    assert (made.position, made.effect) == ("controlled", 1)
    with pytest.raises(Refused, match="Desperate already"):
        roll(roll_action, wren, position="desperate", trade="effect")


def test_a_belief_pays_for_one_push(wren):
    Belief.objects.create(campaign=wren.campaign, princess=wren, text="Moths mean well")
    HarmFactory(princess=wren, level=3)
    assert roll(roll_action, wren, push="belief", push_to_act="stress").effect == 3
    assert fresh(wren).stress == 5
    with pytest.raises(Refused, match="one Push"):
        roll(roll_action, wren, push="belief", push_to_act="belief")


@pytest.mark.parametrize(("house_rule", "dice"), [(False, 2), (True, 3)])
def test_a_push_buys_a_die_only_by_the_house_rule(player, wren, house_rule, dice):
    Campaign.objects.update(push_buys_dice=house_rule)
    Browser(player).send(
        "roll", wren, "action", **untouched(player, wren, action="flash") | {"push_for_die": "stress"}
    )
    assert Roll.objects.get().pool == dice


def test_the_gm_can_turn_real_dice_off_for_players(gm, player, wren):
    Campaign.objects.update(real_dice=False)
    data = untouched(player, wren, action="flash") | {"faces": "66"}
    assert "turned real dice off" in Browser(player).send("roll", wren, "action", **data).text
    assert Browser(gm).send("roll", wren, "action", **data).status_code == 204


def test_a_plain_roll_takes_the_scenes_terms(gm, player, wren):
    play(gm, scene.set_scene, wren.kingdom, Edits({"position": "desperate", "their_tier": 1}))
    assert "Rolls are Desperate · Limited Effect · against Tier 1" in Browser(player).open("table").text
    Browser(player).send("roll", wren, "action", **untouched(player, wren, action="flash"))
    assert (Roll.objects.get().position, Roll.objects.get().effect) == ("desperate", 1)


def test_a_proposal_waits_for_the_gm_and_then_for_her(gm, player, wren):
    browser = Browser(player)
    browser.send(
        "roll", wren, "action", **untouched(player, wren, action="swift") | {"goal": "Catch it", "propose": 1}
    )
    proposal = Proposal.objects.get()
    assert (waits_for(gm), waits_for(player), Roll.objects.count()) == (["Proposal"], [], 0)
    play(gm, negotiation.set_terms, proposal, Edits({"effect": 3}))
    assert (waits_for(gm), waits_for(player)) == ([], ["Proposal"])
    browser.send("roll", wren, "action", **untouched(player, wren, answers=proposal.ref))
    assert (Roll.objects.get().pool, Roll.objects.get().effect, waiting(player)) == (1, 3, [])
    assert "“Catch it”" in told(gm)


def test_the_gm_calls_for_rolls(gm, player, teammate, wren, isolde):
    Browser(gm).send(
        "call_for_roll", wren.kingdom, princesses=[wren.ref, isolde.ref], position="risky", effect=1
    )
    assert waits_for(player) == waits_for(teammate) == ["Proposal"]


def test_an_offered_bargain_is_a_free_push(player, teammate, wren):
    play(teammate, negotiation.offer_bargain, wren, "She loses her hat")
    assert waits_for(player) == ["Aid"]
    assert roll(roll_action, wren, bargain=Aid.objects.get().ref).effect == 3
    assert (fresh(wren).stress, waiting(player)) == (3, [])
    assert "cannot be resisted: She loses her hat" in told(player)


@pytest.mark.parametrize(
    ("ability", "push", "cost"),
    [
        ("", "", 1),
        ("ability/at-your-side", "", 1),
        ("ability/at-your-side", "bargain", 0),
        ("ability/my-very-best-friend", "", 0),
    ],
)
def test_an_assist_adds_a_die_for_the_helpers_stress(teammate, wren, isolde, ability, push, cost):
    grant(isolde, *[f"{ability}:{wren.ref}"] * bool(ability))
    play(teammate, negotiation.offer_assist, wren, isolde)
    assert roll(roll_action, wren, bonus=("assist",), push=push).pool == 3
    assert (fresh(wren).stress, fresh(isolde).stress) == (3, 3 + cost)
    assert roll(roll_action, wren).pool == 2


def test_she_can_tick_an_assist_that_was_said_aloud(wren, isolde):
    assert roll(roll_action, wren, assistant=isolde.ref).pool == 3
    assert fresh(isolde).stress == 4


@pytest.mark.parametrize(("lasting", "levels"), [(False, [2]), (True, [1, 3])])
def test_harm_drops_when_a_scene_ends(gm, wren, lasting, levels):
    Campaign.objects.update(lasting_harm=lasting)
    for level in (1, 3):
        HarmFactory(princess=wren, level=level)
    play(gm, scene.end_scene, wren.kingdom)
    assert sorted(harm.level for harm in wren.harms.all()) == levels
