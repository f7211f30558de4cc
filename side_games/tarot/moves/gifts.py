"""Blessings and Curses."""

from django.db.models import Q

from campaigns.engine.edits import Edits, describe, revise
from campaigns.engine.kinds import move_kind
from campaigns.engine.move import Move
from campaigns.engine.refusals import Refused
from campaigns.rules import audience
from side_games.tarot.models import Challenge, Gift, Participant
from side_games.tarot.moves.checks import OWNERSHIP, objection_if_unable, players_of
from side_games.tarot.moves.results import settle


@move_kind("add_gift")
def add_gift(move: Move, participant: Participant, kind: str, name: str, text: str = "") -> None:
    OWNERSHIP.require(move.actor, participant)
    move.require_room(Gift)
    seen_by = players_of(move, [participant]) if kind == Gift.Kind.CURSE else audience.EVERYONE
    move.create(Gift, participant=participant, kind=kind, name=name, text=text, audience=seen_by)
    move.say(f"{participant} has a {kind.title()}: {name}", to=seen_by)


@move_kind("edit_gift")
def edit_gift(move: Move, gift: Gift, edits: Edits) -> None:
    OWNERSHIP.require(move.actor, gift.participant)
    if before := revise(move, gift, edits):
        move.say(
            f"{gift.participant}'s {gift.kind.title()} {gift}: {describe(gift, before)}", to=gift.audience
        )


@move_kind("remove_gift")
def remove_gift(move: Move, gift: Gift) -> None:
    OWNERSHIP.require(move.actor, gift.participant)
    if gift.is_curse:
        move.object_to("A Curse is not shed at will.", to=gift.audience)
    move.say(f"{gift.participant} loses the {gift.kind.title()} {gift}", to=gift.audience)
    move.delete(gift)


@move_kind("tell_curse")
def tell_curse(move: Move, gift: Gift, learner: Participant | None) -> None:
    """Anyone who knows it may pass it on. With no learner, everyone hears."""
    move.allow(move.actor.sees(gift.audience), "You do not know that Curse.")
    hears = players_of(move, [learner]) if learner else audience.EVERYONE
    move.set(gift, audience=audience.union(gift.audience, hears))
    if move.changes:
        # Its bearer need not find out who knows.
        told = audience.union(hears, audience.only(move.actor.ref))
        move.say(f"{learner or 'Everyone'} learns {gift.participant}'s Curse: {gift}", to=told)


@move_kind("use_blessing")
def use_blessing(move: Move, gift: Gift, challenge: Challenge | None = None) -> None:
    OWNERSHIP.require(move.actor, gift.participant)
    if gift.is_curse:
        raise Refused("A Curse is invoked in a challenge.")
    objections = []
    if gift.used_in == move.campaign.game_session:
        objections.append(f"{gift} has been used in this game session.")
    move.object_to(*objections, objection_if_unable(gift.participant))
    move.rely_on(move.campaign, "game_session")
    # A second use, which a GM may allow, writes nothing and still builds on the first.
    move.rely_on(gift, "used_in")
    move.set(gift, used_in=move.campaign.game_session)
    move.say(f"{gift.participant} calls on the Blessing {gift}")
    if challenge:
        _interrupt(move, challenge, gift.participant, "blessed")


@move_kind("invoke_curse")
def invoke_curse(move: Move, gift: Gift, challenge: Challenge) -> None:
    move.allow(gift.is_curse and move.actor.sees(gift.audience), "You know no such Curse.")
    move.set(gift, audience=audience.EVERYONE)
    move.say(f"{gift.participant}'s Curse is invoked: {gift}")
    _interrupt(move, challenge, gift.participant, "cursed")


def _interrupt(move: Move, challenge: Challenge, participant: Participant, state: str) -> None:
    """Mark the participant's side with a `state`, "blessed" or "cursed", and settle the challenge again."""
    side = next((side for side, each in challenge.sides.items() if each == participant), None)
    if side is None:
        raise Refused(f"{participant} is not in that challenge.")
    if challenge.ruling:
        raise Refused("That challenge was ruled on or called off.")
    if side in challenge.sides_that_are(state):
        raise Refused(f"{participant} is already {state} in that challenge.")
    later = Challenge.objects.filter(Q(first=participant) | Q(second=participant), pk__gt=challenge.pk)
    if challenge.result and later.exists():
        move.object_to(f"{participant} has moved on to another challenge.")
    move.set(challenge, **{f"{side}_{state}": True})
    settle(move, challenge)
