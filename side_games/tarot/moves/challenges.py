from collections.abc import Collection

from campaigns.engine.kinds import move_kind
from campaigns.engine.move import Move
from campaigns.engine.refusals import Refused
from catalogue.queries import book_of
from side_games.tarot.meanings import question_of
from side_games.tarot.models import Challenge, Draw, Participant
from side_games.tarot.moves.checks import OWNERSHIP, apart, unable
from side_games.tarot.moves.deck import take_card
from side_games.tarot.moves.results import draws_of, rounds_of, settle
from side_games.tarot.rules import challenges as rules


@move_kind("face_challenge")
def face_challenge(
    move: Move,
    participant: Participant,
    suit: str,
    difficulty: int,
    aim: str = "",
    is_dangerous: bool = False,
    card: int | None = None,
) -> None:
    OWNERSHIP.require(move.actor, participant)
    move.object_to(unable(participant))
    challenge = move.create(
        Challenge, first=participant, difficulty=difficulty, aim=aim, is_dangerous=is_dangerous
    )
    draw = _draw(move, challenge, rules.FIRST, suit, card)
    settle(move, challenge)
    if not challenge.result:
        move.say(f"{draw.face.name} asks: {question_of(book_of(move.campaign), draw.face)}")


@move_kind("answer_major")
def answer_major(move: Move, challenge: Challenge, answer: bool) -> None:
    OWNERSHIP.require(move.actor, challenge.first)
    if challenge.second_id or challenge.result:
        raise Refused("No question is waiting for an answer.")
    move.set(challenge, answer=answer)
    move.gm_undo_only = True
    move.say(f"{challenge.first} answers the card: {'yes' if answer else 'no'}")
    settle(move, challenge)


@move_kind("start_contest")
def start_contest(
    move: Move, participant: Participant, rival: Participant, aim: str = "", is_dangerous: bool = False
) -> None:
    OWNERSHIP.require(move.actor, participant)
    if rival == participant:
        raise Refused("A contest needs two.", "rival")
    pair = [participant, rival]
    if Challenge.objects.filter(result=rules.OPEN, first__in=pair, second__in=pair).exists():
        raise Refused(f"{participant} and {rival} have a contest to finish first.", "rival")
    move.object_to(unable(participant), unable(rival), apart(participant, rival))
    move.create(Challenge, first=participant, second=rival, aim=aim, is_dangerous=is_dangerous)
    move.say(f"{participant} challenges {rival}{' to a fight' * is_dangerous}" + (f": {aim}" if aim else ""))


@move_kind("draw_in_contest")
def draw_in_contest(
    move: Move, challenge: Challenge, side: str, suit: str = "", card: int | None = None
) -> None:
    """Each side names its skill with its first card, and keeps to it."""
    if not challenge.second_id:
        raise Refused("A solo challenge has only one card.")
    participant = challenge.sides[side]
    OWNERSHIP.require(move.actor, participant)
    if challenge.result:
        raise Refused("That contest is over.")
    hers, theirs = draws_of(challenge, side), draws_of(challenge, rules.OTHER[side])
    if len(hers) > len(theirs):
        raise Refused(f"Wait for {challenge.sides[rules.OTHER[side]]} to draw.")
    if not (suit := hers[0].suit if hers else suit):
        raise Refused("Choose a skill.", "suit")
    move.object_to(unable(participant))
    waiting = [each.card for each in theirs[len(hers) :]]
    _draw(move, challenge, side, suit, card, len(hers) + 1, waiting)
    if waiting:
        _tell_round(move, challenge)
        settle(move, challenge)


def _tell_round(move: Move, challenge: Challenge) -> None:
    rounds = rounds_of(challenge)
    last, (first, second) = rounds[-1], rules.score(rounds)
    fate = f"goes to {challenge.sides[last.winner]}" if last.winner else "is tied"
    move.say(
        f"Round {len(rounds)} {fate}{', with the lower of two Majors' * last.has_two_majors} ({first}–{second})"
    )


def _draw(
    move: Move,
    challenge: Challenge,
    side: str,
    suit: str,
    real: int | None,
    number: int = 1,
    face_up: Collection[int] = (),
) -> Draw:
    participant, card = challenge.sides[side], take_card(move, real, face_up)
    draw = move.create(
        Draw,
        challenge=challenge,
        side=side,
        round=number,
        card=card.number,
        suit=suit,
        skill=participant.skills[suit],
        stars_lost=participant.stars_lost,
    )
    against = "" if challenge.second_id else f" against difficulty {challenge.difficulty}"
    source = "" if real is None else " from a real deck"
    move.say(
        f"{participant} draws {card.name}{source}: {suit.title()} at {draw.level.total}{against}", draw.level
    )
    return draw


@move_kind("call_off_contest")
def call_off_contest(move: Move, challenge: Challenge) -> None:
    move.allow(
        any(each.is_open_to(move.actor) for each in challenge.sides.values()),
        "Only those in it can call it off.",
    )
    if challenge.result or not challenge.second_id:
        raise Refused("There is no contest to call off.")
    move.object_to("Both sides have drawn, so the contest is on." if rounds_of(challenge) else "")
    move.set(challenge, ruling=rules.CALLED_OFF)
    move.say(f"{challenge.first} and {challenge.second} put down their cards")
    settle(move, challenge)


@move_kind("rule_on_challenge")
def rule_on_challenge(move: Move, challenge: Challenge, ruling: str) -> None:
    move.require_gm()
    if ruling != challenge.ruling:
        move.set(challenge, ruling=ruling)
        move.say(f"The GM rules on {challenge.first}'s challenge")
        settle(move, challenge)
