"""What several moves ask about a participant. An objection is empty when there is none."""

from collections.abc import Iterable

from campaigns.engine.move import Move
from campaigns.models import Member
from campaigns.rules import audience
from side_games.ownership import Ownership
from side_games.tarot.models import Participant, Traveller

OWNERSHIP = Ownership("Only a GM, or whoever plays {row}, can do that.")


def objection_if_absent(participant: Participant) -> str:
    return "" if participant.is_present else f"{participant} is no longer at the party."


def objection_if_unable(participant: Participant) -> str:
    if participant.is_present and participant.is_incapacitated:
        return f"{participant} is incapacitated, and cannot act."
    return objection_if_absent(participant)


def objection_if_apart(one: Participant, other: Participant) -> str:
    travellers = Traveller.objects.filter(participant__in=[one, other])
    excursions = dict(travellers.values_list("participant", "excursion"))
    if excursions.get(one.pk) == excursions.get(other.pk):
        return ""
    return f"{one} and {other} are not in the same place."


def players_of(move: Move, participants: Iterable[Participant]) -> str:
    """The audience of those who play them, and the GMs."""
    members = (move.find(Member, each.player_id) for each in participants)
    return audience.only(*(member.ref for member in members if member))
