"""Making a roll again, with the GM's changes and nothing else."""

from typing import Any

from campaigns.engine.kinds import AnyMove, move_kind
from campaigns.engine.move import Move
from campaigns.engine.refusals import Refused
from campaigns.engine.undo import rewind, tell_undone
from campaigns.models import Entry, Tracked
from play.models import GroupAction, Roll
from play.rolls.moves.dice import Faces
from play.rolls.moves.rolls import apply_roll
from play.rolls.moves.teamwork import finish_group, settle_group
from play.rolls.queries.replay import Replay, replaying
from princesses.models import Princess


def _later(entry: Entry, row: Tracked, *makes: AnyMove) -> list[Entry]:
    """The standing entries of these moves that wrote to the row since, newest first."""
    kinds = [make.kind for make in makes]
    entries = Entry.objects.filter(campaign=entry.campaign_id, pk__gt=entry.pk, kind__in=kinds, undone=False)
    key = (row._meta.label_lower, row.pk)
    return [
        each
        for each in entries.order_by("-pk")
        if any((change["model"], change["pk"]) == key for change in each.undo_data)
    ]


def _tick_again(move: Move, before: Roll) -> None:
    roll = move.find(Roll, before.pk)
    if roll is None:
        return
    for ref in before.ticked:
        clock = move.campaign.clock_set.filter(ref=ref).first()
        is_newly_aimed_at = ref in roll.clocks and ref != before.choices.get("clock")
        if clock and not is_newly_aimed_at:
            move.then(apply_roll, roll, clock, True)


@move_kind("amend")
def amend(move: Move, entry: Entry, roll: Roll, make: AnyMove, choices: Any, faces: Faces | None) -> None:
    """Undo a roll and make it again, as one entry. It keeps its faces unless others are given."""
    move.require_gm()
    if entry.undone:
        raise Refused("That roll has been amended or undone since. Open it again from the log.")
    replay = Replay(entry, roll)
    if faces is None or list(faces.faces) == roll.faces:
        if replay.has_chosen(choices):
            return
        faces = Faces(replay.faces, roll.typed, is_amended=True, are_kept=True, surge=roll.surge)
    else:
        faces = Faces(faces.faces, is_amended=True, surge=roll.surge)

    # Its ticks and its group's result are worked out again, so the GM is not asked about those.
    group = GroupAction.objects.filter(parts__roll=roll).first()
    results = _later(entry, group, settle_group, finish_group) if group else []
    others = []
    for sequel in [*_later(entry, roll, apply_roll), *results]:
        others += rewind(move, sequel)
    others += rewind(move, entry, to_redo=True)

    with replaying(replay):
        if replay.roll.princess_id:
            make(move, move.get(Princess, replay.roll.princess_id), choices=choices, faces=faces)
        else:
            make(move, choices=choices, faces=faces)
    move.say("The GM amended this roll", to=replay.roll.audience)
    tell_undone(move, others)
    _tick_again(move, replay.roll)
    if results:
        move.then(finish_group, group)
