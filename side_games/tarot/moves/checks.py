"""What several moves ask about a participant."""

from collections.abc import Iterable

from campaigns.engine.move import Move
from campaigns.models import Member
from campaigns.rules import audience
from side_games.ownership import Ownership
from side_games.tarot.models import Participant, Traveller

OWNERSHIP = Ownership("Only a GM, or whoever plays {row}, can do that.")


def absent(participant: Participant) -> str:
    return "" if participant.is_present else f"{participant} is no longer at the party."


def unable(participant: Participant) -> str:
    down = f"{participant} is incapacitated, and cannot act." if participant.is_incapacitated else ""
    return absent(participant) or down


def apart(one: Participant, other: Participant) -> str:
    away = dict(
        Traveller.objects.filter(participant__in=[one, other]).values_list("participant", "excursion")
    )
    return "" if away.get(one.pk) == away.get(other.pk) else f"{one} and {other} are not in the same place."


def players_of(move: Move, participants: Iterable[Participant]) -> str:
    """The audience of those who play them, and the GMs."""
    members = (move.find(Member, each.player_id) for each in participants)
    return audience.only(*(member.ref for member in members if member))
