"""Works out where a challenge stands, after anything that could change it."""

from campaigns.engine.move import Move
from side_games.tarot.models import Challenge, Draw, Participant
from side_games.tarot.moves.participants import damage
from side_games.tarot.rules import challenges as rules

_DECIDING = ("answer", "ruling", "result", "first_blessed", "second_blessed", "first_cursed", "second_cursed")


def follow_on(move: Move, challenge: Challenge) -> None:
    """Each step of a challenge builds on all those before it, so they are undone from the last one back."""
    move.rely_on(challenge, *_DECIDING)
    for draw in Draw.objects.filter(challenge=challenge):
        move.rely_on(draw)


def draws_of(challenge: Challenge, side: str) -> list[Draw]:
    return list(Draw.objects.filter(challenge=challenge, side=side).order_by("round"))


def rounds_of(challenge: Challenge) -> list[rules.Round]:
    pairs = zip(draws_of(challenge, rules.FIRST), draws_of(challenge, rules.SECOND), strict=False)
    return [rules.Round(first.play, second.play) for first, second in pairs]


def _by_the_cards(challenge: Challenge) -> str:
    if challenge.second_id:
        return rules.contest_result(rounds_of(challenge))
    draws = draws_of(challenge, rules.FIRST)
    return rules.solo_result(draws[0].play, challenge.difficulty, challenge.answer) if draws else rules.OPEN


def settle(move: Move, challenge: Challenge) -> None:
    follow_on(move, challenge)
    powers = rules.result_of_powers(challenge.sides_that_are("blessed"), challenge.sides_that_are("cursed"))
    result = challenge.ruling or powers or _by_the_cards(challenge)
    if result == challenge.result:
        return
    move.set(challenge, result=result)
    move.say(f"{challenge.headline}: {challenge.aim}" if challenge.aim else challenge.headline)
    sides = {side: move.get(Participant, each.pk) for side, each in challenge.sides.items()}
    # The earlier result is overturned, so the star that it cost comes back.
    if challenge.hurt in sides:
        damage(move, sides[challenge.hurt], -1)
    loser = rules.OTHER.get(result, "")
    hurt = ""
    if challenge.is_dangerous and loser in sides:
        lost_a_star = damage(move, sides[loser], 1)
        if lost_a_star:
            hurt = loser
    move.set(challenge, hurt=hurt)
