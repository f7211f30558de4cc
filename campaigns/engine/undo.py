"""Undo for every move: its recorded changes, written back in reverse as a new entry."""

from dataclasses import dataclass

from django.db import IntegrityError

from campaigns.engine.changes import Change, columns, model_of, points_at, restored, snapshot
from campaigns.engine.kinds import move_kind
from campaigns.engine.move import Move
from campaigns.engine.refusals import Refused
from campaigns.models import Entry, Tracked
from campaigns.rules.audience import EVERYONE

MOST_AT_ONCE = 100
_GM_ONLY = "Only a GM can undo that."


@dataclass
class _Blocked(Exception):
    """The rows are no longer as `change` left them."""

    change: Change
    fields: set[str]
    clash: bool = False


@move_kind(Entry.UNDO)
def undo(move: Move, entry: Entry) -> None:
    if not entry.undone:
        tell_undone(move, [entry, *rewind(move, entry)])


def rewind(move: Move, entry: Entry, *, to_redo: bool = False) -> list[Entry]:
    """Take the entry back, and with the actor's consent the later ones in its way. Returns those.

    With `to_redo`, whatever the entry itself undid stays undone: it is about to be replaced.
    """
    undone: list[Entry] = []
    waiting = [entry]
    while waiting:
        current = waiting[-1]
        if not current.can_be_undone:
            raise Refused("That cannot be undone." if current is entry else "Later changes build on that.")
        move.allow(current.may_be_undone_by(move.actor), _GM_ONLY)
        if len(undone) + len(waiting) > MOST_AT_ONCE:
            raise Refused(f"Over {MOST_AT_ONCE} later moves build on that. Change it by hand instead.")
        try:
            with move.attempt():
                for change in reversed(current.undo_data):
                    if to_redo and current is entry and change["model"] == Entry._meta.label_lower:
                        break
                    _revert(move, current, change)
                move.set(move.get(Entry, current.pk), undone=True)
            undone.append(waiting.pop())
        except _Blocked as blocked:
            waiting.append(_in_the_way(current, blocked))
    move.allow(move.actor.is_gm or not move.gm_undo_only, _GM_ONLY)
    if others := undone[:-1]:
        move.confirm(
            "Later moves build on that one. Undo these too?",
            [_headline(move, other) for other in others],
            "Undo them all",
            about=[other.ref for other in others],
        )
    return others[::-1]


def _revert(move: Move, entry: Entry, change: Change) -> None:
    model = model_of(change)
    if change["op"] == "delete":
        _check_links(move, change)
        try:
            move.create(model, pk=change["pk"], **restored(model, change["old"]))
        except IntegrityError:
            raise _Blocked(change, set(), clash=True) from None
        return
    row = move.find(model, change["pk"])
    if row is None:
        raise _Blocked(change, set())
    now = snapshot(row, change["new"])
    moved = {name for name, value in change["new"].items() if now[name] != value}
    try:
        if change["op"] == "add":
            _revert_counter(move, entry, row, change)
        elif moved:
            raise _Blocked(change, moved)
        elif change["op"] == "create":
            move.delete(row)
        else:
            _check_links(move, change)
            move.set(row, **restored(model, change["old"]))
    except IntegrityError:
        # A later row depends on this one, or a constraint ties the field to another that has changed.
        raise _Blocked(change, set(columns(model)) if change["op"] != "create" else set()) from None


def _revert_counter(move: Move, entry: Entry, row: Tracked, change: Change) -> None:
    ((name, left),) = change["new"].items()
    low, high = change["bounds"]
    delta = change["old"][name] - left
    was_reset = getattr(row, name) != left and any(
        later["op"] == "set" and _same_row(later, change) and name in later["new"]
        for other in _later(entry)
        for later in other.undo_data
    )
    if was_reset or not low <= getattr(row, name) + delta <= high:
        raise _Blocked(change, {name})
    move.add(row, name, delta, low, high)


def _check_links(move: Move, change: Change) -> None:
    """Foreign keys are only checked on commit, which is too late to name the entry in the way."""
    for name, field in columns(model_of(change)).items():
        target, pk = field.related_model, change["old"].get(name)
        if isinstance(target, type) and issubclass(target, Tracked) and pk and not move.find(target, pk):
            raise _Blocked(Change(op="set", model=target._meta.label_lower, pk=pk, old={}, new={}), set())


def _same_row(one: Change, other: Change) -> bool:
    return (one["model"], one["pk"]) == (other["model"], other["pk"])


def _later(entry: Entry) -> list[Entry]:
    """The moves that still stand after this one, newest first."""
    later = Entry.objects.filter(campaign_id=entry.campaign_id, pk__gt=entry.pk, undone=False)
    return [other for other in later.order_by("-pk") if not _cancels_out(other, entry)]


def _cancels_out(other: Entry, since: Entry) -> bool:
    """Whether `other` only undid moves that were themselves made after `since`."""
    struck = [change for change in other.undo_data if change["model"] == Entry._meta.label_lower]
    return other.kind == undo.kind and all(
        change["pk"] > since.pk and change["new"]["undone"] for change in struck
    )


def _in_the_way(entry: Entry, blocked: _Blocked) -> Entry:
    change = blocked.change

    def interferes(later: Change) -> bool:
        if blocked.clash:
            return later["op"] == "create" and later["model"] == change["model"]
        if _same_row(later, change):
            return later["op"] == "delete" or bool(blocked.fields & later["new"].keys())
        return change["op"] == "create" and points_at(later, change["model"], change["pk"])

    for other in _later(entry):
        if any(map(interferes, other.undo_data)):
            return other
    raise Refused("Things have changed too much since then to undo that. Change it by hand instead.")


def _headline(move: Move, entry: Entry) -> str:
    return next(line["text"] for line in entry.lines if move.actor.sees(line["audience"]))


def tell_undone(move: Move, entries: list[Entry]) -> None:
    """Repeat each entry's headline, and for those who could not see that, the first line that they could."""
    for entry in entries:
        told: list[str] = []
        for line in entry.lines:
            if line["audience"] in told or EVERYONE in told:
                continue
            told.append(line["audience"])
            text = line["text"]
            verb = "Redone" if text.startswith("Undone: ") else "Undone"
            move.say(f"{verb}: {text.removeprefix('Undone: ').removeprefix('Redone: ')}", to=line["audience"])
