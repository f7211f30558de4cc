"""The Assists, Set Ups and bargains that wait for a princess's next roll."""

from copy import copy
from dataclasses import replace

from campaigns.reads import read_once
from kingdoms.models import Subject
from play.models import Aid
from play.rolls.queries.replay import current_replay
from play.rolls.rules.choices import ActionChoices
from princesses.models import Princess


@read_once
def _aids(princess: Princess) -> list[Aid]:
    return list(Aid.objects.filter(princess=princess, subject=None).select_related("giver"))


def aids_for(princess: Princess) -> list[Aid]:
    replay = current_replay()
    if replay:
        return [aid for aid in replay.aids if aid.princess_id == princess.pk and aid.subject_id is None]
    # Copies, since a move changes the rows that it is given, and these are remembered for the request.
    return [copy(aid) for aid in _aids(princess)]


def orders_for(subject: Subject) -> list[Aid]:
    replay = current_replay()
    if replay:
        return [aid for aid in replay.aids if aid.subject_id == subject.pk]
    return list(Aid.objects.filter(subject=subject))


def bargains_for(princess: Princess) -> list[Aid]:
    return [aid for aid in aids_for(princess) if aid.kind == Aid.Kind.BARGAIN]


def pays_by_bargain(choices: ActionChoices) -> bool:
    return "bargain" in (choices.push, choices.push_to_act, choices.push_for_die)


def with_bargain(choices: ActionChoices, offered: list[Aid]) -> ActionChoices:
    """Naming the bargain that she takes: the one that was ticked, or the only one that a Push can mean."""
    if choices.bargain in [aid.ref for aid in offered]:
        return choices
    if pays_by_bargain(choices) and len(offered) == 1:
        return replace(choices, bargain=offered[0].ref)
    return replace(choices, bargain="")


def assistant_of(princess: Princess, choices: ActionChoices, aids: list[Aid]) -> Princess | None:
    """A friend who offered an Assist comes before one whom the roll's form names."""
    offered = next((aid.giver for aid in aids if aid.kind == Aid.Kind.ASSIST), None)
    if offered or not choices.assistant:
        return offered
    return princess.campaign.princess_set.exclude(pk=princess.pk).filter(ref=choices.assistant).first()
