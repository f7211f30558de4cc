from collections.abc import Collection, Sequence

from campaigns.engine.kinds import move_kind
from campaigns.engine.move import Move
from campaigns.engine.refusals import Refused
from dice.service import roll_die
from side_games.queries import may_use_real_dice
from side_games.tarot.models import Discard
from side_games.tarot.rules.cards import DECK, Card, left_after


def pick(move: Move, cards: Sequence[Card]) -> Card:
    """Chance decides at this moment, so nobody can know the next card."""
    move.gm_undo_only = True
    return cards[roll_die(len(cards), move.rng) - 1]


def take_card(move: Move, real: int | None, face_up: Collection[int] = ()) -> Card:
    """Deal a card, or take the `real` one that a player drew.

    The cards that are `face_up` still lie in an unfinished round, so they stay out even after a reshuffle.
    """
    move.gm_undo_only = True
    drawn = set(Discard.objects.filter(campaign=move.campaign).values_list("card", flat=True))
    if not left_after({*drawn, *face_up}):
        _return_discards(move)
        drawn = set()
        move.say("The tarot deck runs out, and is reshuffled")
    if real is None:
        card = pick(move, left_after({*drawn, *face_up}))
    elif not may_use_real_dice(move.actor):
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
    _return_discards(move)
    if move.changes:
        move.say(f"The tarot deck is reshuffled: all {len(DECK)} cards are back")


def _return_discards(move: Move) -> None:
    for discard in move.all(Discard.objects.filter(campaign=move.campaign)):
        move.delete(discard)
