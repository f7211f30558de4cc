from collections.abc import Collection

from campaigns.engine.kinds import move_kind
from campaigns.engine.move import Move
from campaigns.engine.refusals import Refused
from catalogue.queries import book_of
from side_games.tarot.models import Challenge, Draw, Participant
from side_games.tarot.moves.checks import OWNERSHIP, objection_if_apart, objection_if_unable
from side_games.tarot.moves.deck import take_card
from side_games.tarot.moves.results import draws_of, follow_on, rounds_of, settle
from side_games.tarot.rules import challenges as rules
from side_games.tarot.rules.meanings import question_of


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
    move.object_to(objection_if_unable(participant))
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
    # Or a player could take back an answer that went badly.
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
    move.object_to(
        objection_if_unable(participant), objection_if_unable(rival), objection_if_apart(participant, rival)
    )
    move.create(Challenge, first=participant, second=rival, aim=aim, is_dangerous=is_dangerous)
    text = f"{participant} challenges {rival}"
    if is_dangerous:
        text += " to a fight"
    if aim:
        text += f": {aim}"
    move.say(text)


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
    own_draws = draws_of(challenge, side)
    rival_draws = draws_of(challenge, rules.OTHER[side])
    if len(own_draws) > len(rival_draws):
        raise Refused(f"Wait for {challenge.sides[rules.OTHER[side]]} to draw.")
    if own_draws:
        suit = own_draws[0].suit
    if not suit:
        raise Refused("Choose a skill.", "suit")
    move.object_to(objection_if_unable(participant))
    follow_on(move, challenge)
    # If the rival has drawn for this round already, this card completes it.
    face_up = [each.card for each in rival_draws[len(own_draws) :]]
    _draw(move, challenge, side, suit, card, len(own_draws) + 1, face_up)
    if face_up:
        _tell_round(move, challenge)
        settle(move, challenge)


def _tell_round(move: Move, challenge: Challenge) -> None:
    rounds = rounds_of(challenge)
    last = rounds[-1]
    fate = f"goes to {challenge.sides[last.winner]}" if last.winner else "is tied"
    if last.has_two_majors:
        fate += ", with the lower of two Majors"
    first, second = rules.score(rounds)
    move.say(f"Round {len(rounds)} {fate} ({first}–{second})")


def _draw(
    move: Move,
    challenge: Challenge,
    side: str,
    suit: str,
    real: int | None,
    round_number: int = 1,
    face_up: Collection[int] = (),
) -> Draw:
    participant = challenge.sides[side]
    card = take_card(move, real, face_up)
    draw = move.create(
        Draw,
        challenge=challenge,
        side=side,
        round=round_number,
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
    if rounds_of(challenge):
        move.object_to("Both sides have drawn, so the contest is on.")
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
