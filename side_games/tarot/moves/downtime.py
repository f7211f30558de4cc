from collections.abc import Sequence

from campaigns.engine.edits import Edits, revise
from campaigns.engine.kinds import move_kind
from campaigns.engine.move import Move
from campaigns.engine.refusals import Refused
from campaigns.rules import audience
from side_games.tarot.models import Involvement, Participant, Petition
from side_games.tarot.models.story import SPREAD_FIELDS
from side_games.tarot.moves.checks import OWNERSHIP, players_of
from side_games.tarot.moves.deck import pick
from side_games.tarot.rules.cards import SPREAD, left_after


@move_kind("request_downtime")
def request_downtime(
    move: Move, participant: Participant, wish: str, involved: Sequence[Participant] = ()
) -> None:
    OWNERSHIP.require(move.actor, participant)
    move.rely_on(move.campaign, "game_session")
    session = move.campaign.game_session
    seen_by = players_of(move, [participant])
    # `object_to` would tell everyone of the overruling, and so of the request.
    if Petition.objects.filter(participant=participant, game_session=session).exists():
        objection = f"{participant} has made a request in this game session."
        if not move.actor.is_gm:
            raise Refused(f"{objection} A GM can add another.")
        move.confirm(objection, button="Add another")
    petition = move.create(
        Petition, participant=participant, game_session=session, wish=wish, audience=seen_by
    )
    _set_involved(move, petition, involved)
    move.say(f"{participant} makes a downtime request: {wish}", to=seen_by)


@move_kind("withdraw_request")
def withdraw_request(move: Move, petition: Petition) -> None:
    OWNERSHIP.require(move.actor, petition.participant)
    if petition.spread:
        raise Refused("The cards have already answered it.")
    move.rely_on(move.campaign, "game_session")
    move.say(f"{petition.participant}'s downtime request is withdrawn", to=petition.audience)
    _set_involved(move, petition, ())
    move.delete(petition)


@move_kind("draw_spread")
def draw_spread(
    move: Move,
    petition: Petition,
    involved: Sequence[Participant] = (),
    reading: str = "",
    real: Sequence[int] = (),
) -> None:
    """From a whole deck of its own: cards that went missing from the party's deck would give it away."""
    move.require_gm()
    if petition.spread:
        raise Refused("The cards have already answered it.")
    cards = list(real)
    while len(cards) < len(SPREAD):
        cards.append(pick(move, left_after(cards)).number)
    _set_involved(move, petition, involved)
    seen_by = audience.union(petition.audience, players_of(move, [petition.participant, *involved]))
    move.set(petition, audience=seen_by, reading=reading, **dict(zip(SPREAD_FIELDS, cards, strict=True)))
    names = ", ".join(card.name for card in petition.spread)
    answered = "answered with real cards" if real else "answered"
    move.say(f"{petition.participant}'s downtime request is {answered}: {names}", to=seen_by)
    if reading:
        move.say(f"The GM reads the spread: {reading}", to=seen_by)


@move_kind("read_spread")
def read_spread(move: Move, petition: Petition, edits: Edits) -> None:
    move.require_gm()
    move.rely_on(petition, *SPREAD_FIELDS)
    if revise(move, petition, edits):
        move.say(
            f"The GM reads {petition.participant}'s spread: {petition.reading or 'no words'}",
            to=petition.audience,
        )


def _set_involved(move: Move, petition: Petition, participants: Sequence[Participant]) -> None:
    wanted = {each.pk for each in participants} - {petition.participant_id}
    links = move.all(Involvement.objects.filter(petition=petition))
    for link in links:
        if link.participant_id not in wanted:
            move.delete(link)
    for pk in sorted(wanted - {link.participant_id for link in links}):
        move.create(Involvement, petition=petition, participant=move.get(Participant, pk))
