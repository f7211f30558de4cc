import pytest
from django.core.exceptions import PermissionDenied

from campaigns.engine.refusals import Refused
from side_games.tarot.models import Challenge, Draw
from side_games.tarot.moves import challenges
from side_games.tarot.moves.participants import cross_stars
from tests.side_games.tarot.factories import CARD
from tests.table import Browser, fresh, play, told

TIE = ("Two of Cups", "Two of Wands")
WIN = ("Ace of Swords", "Ace of Cups")
LOSS = ("Ace of Coins", "Ten of Cups")


@pytest.mark.parametrize(
    ("card", "result", "level"),
    [("Five of Swords", "first", 3), ("Five of Coins", "second", 1), ("Five of Cups", "second", 2)],
)
def test_swords_2_against_difficulty_3(solo, card, result, level):
    assert solo("swords", 3, card).result == result
    assert Draw.objects.get().level.total == level


@pytest.mark.parametrize(("lost", "level"), [(1, 4), (2, 3), (3, 1)])
def test_wands_3_draws_a_wand_with_stars_lost(solo, player, wren, lost, level):
    play(player, cross_stars, wren, lost)
    solo("wands", 3, "Two of Wands")
    assert Draw.objects.get().level.total == level


def test_the_fool_at_level_1_beats_the_world_at_level_4(contest, watcher):
    contest("cups", ("The Fool", "The World"))
    assert [draw.level.total for draw in Draw.objects.order_by("pk")] == [1, 4]
    assert "Round 1 goes to Wren" in told(watcher)


def test_one_major_is_only_neutral(contest, watcher):
    contest("cups", ("The Fool", "Two of Coins"))
    assert "Round 1 goes to Marquis" in told(watcher)


@pytest.mark.parametrize(("answer", "result"), [(True, "first"), (False, "second")])
def test_a_major_puts_its_question(solo, player, answer, result):
    challenge = solo("swords", 7, "The Lovers")
    assert challenge.result == ""
    assert "Is it for love's sake?" in told(player)
    play(player, challenges.answer_major, challenge, answer)
    assert fresh(challenge).result == result


def test_a_major_needs_no_answer_when_skill_is_enough(solo):
    assert solo("swords", 2, "The Tower").result == "first"


def test_most_rounds_of_three_take_the_contest(contest):
    assert contest("swords", WIN, TIE).result == ""
    assert contest("swords", ("Six of Cups", "Six of Wands")).result == "first"


def test_a_tied_contest_draws_on_and_a_fight_costs_a_star(contest, wren):
    assert contest("swords", WIN, TIE, LOSS, is_dangerous=True).result == ""
    assert contest("swords", ("Six of Coins", "Six of Cups")).result == "second"
    assert fresh(wren).stars_lost == 1


def test_nobody_draws_ahead_or_for_her_rival(contest, player):
    challenge = contest("swords")
    play(player, challenges.draw_in_contest, challenge, "first", "swords")
    with pytest.raises(Refused, match="Wait for Marquis"):
        play(player, challenges.draw_in_contest, challenge, "first")
    with pytest.raises(PermissionDenied):
        play(player, challenges.draw_in_contest, challenge, "second", "cups")


def test_a_contest_can_be_declined_only_before_a_whole_round(contest, teammate):
    play(teammate, challenges.call_off_contest, challenge := contest("swords"))
    assert fresh(challenge).result == "called off"
    with pytest.raises(Refused, match="contest is on"):
        play(teammate, challenges.call_off_contest, contest("swords", WIN))


def test_the_gm_overturns_a_result_and_its_star(solo, gm, wren):
    challenge = solo("swords", 5, "Two of Cups", is_dangerous=True)
    assert fresh(wren).stars_lost == 1
    play(gm, challenges.rule_on_challenge, challenge, "first")
    assert (fresh(challenge).result, fresh(wren).stars_lost) == ("first", 0)


def test_the_incapacitated_cannot_act(solo, player, wren):
    play(player, cross_stars, wren, 4)
    with pytest.raises(Refused, match="incapacitated"):
        solo("swords", 1, "Two of Cups")


def test_real_cards_follow_the_house_rule(campaign, player, wren):
    campaign.real_dice = False
    campaign.save()
    reply = Browser(player).send("tarot_solo", wren, suit="cups", difficulty=1, card=CARD["The Fool"])
    assert "real dice and cards off" in reply.text
    assert not Challenge.objects.exists()
