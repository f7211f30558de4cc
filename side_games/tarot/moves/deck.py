from collections.abc import Collection, Sequence

from campaigns.engine.kinds import move_kind
from campaigns.engine.move import Move
from campaigns.engine.refusals import Refused
from dice.service import roll_die
from side_games.tarot.models import Discard
from side_games.tarot.rules.cards import DECK, Card, left_after


def pick(move: Move, cards: Sequence[Card]) -> Card:
    """Chance decides at this moment, so nobody can know the next card."""
    move.gm_undo_only = True
    return cards[roll_die(len(cards), move.rng) - 1]


def take_card(move: Move, real: int | None, face_up: Collection[int] = ()) -> Card:
    """`face_up` waits for a rival's card, and so is never shuffled back under her hand."""
    move.gm_undo_only = True
    drawn = set(Discard.objects.filter(campaign=move.campaign).values_list("card", flat=True))
    if not left_after({*drawn, *face_up}):
        _gather(move)
        drawn = set()
        move.say("The tarot deck runs out, and is reshuffled")
    if real is None:
        card = pick(move, left_after({*drawn, *face_up}))
    elif not (move.campaign.real_dice or move.actor.is_gm):
        raise Refused("The GM has turned real dice and cards off.", "card")
    elif real in face_up:
        raise Refused(f"{DECK[real].name} is already on the table.", "card")
    else:
        # A real deck has a life of its own, so its card may be one that ours has dealt.
        card = DECK[real]
    if card.number not in drawn:
        move.create(Discard, card=card.number)
    return card


@move_kind("reshuffle_deck")
def reshuffle_deck(move: Move) -> None:
    move.require_gm()
    _gather(move)
    if move.changes:
        move.say(f"The tarot deck is reshuffled: all {len(DECK)} cards are back")


def _gather(move: Move) -> None:
    for discard in move.all(Discard.objects.filter(campaign=move.campaign)):
        move.delete(discard)
