"""The Assists, Set Ups and bargains that wait for a princess's next roll."""

from copy import copy

from campaigns.reads import read_once
from play.models import Aid
from play.rolls.rules.choices import ActionChoices
from princesses.models import Princess


@read_once
def _aids(princess: Princess) -> list[Aid]:
    return list(Aid.objects.filter(princess=princess, subject=None).select_related("giver"))


def aids_for(princess: Princess) -> list[Aid]:
    # Copies, since a move changes the rows that it is given, and these are remembered for the request.
    return [copy(aid) for aid in _aids(princess)]


def assistant_of(princess: Princess, choices: ActionChoices, aids: list[Aid]) -> Princess | None:
    """A friend who offered an Assist comes before one whom the roll's form names."""
    offered = next((aid.giver for aid in aids if aid.kind == Aid.Kind.ASSIST), None)
    if offered or not choices.assistant:
        return offered
    return princess.campaign.princess_set.exclude(pk=princess.pk).filter(ref=choices.assistant).first()
