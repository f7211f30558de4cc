"""Undo for every move: its recorded changes, written back in reverse as a new entry.

A later entry is in the way if it changed what the move wrote or relied on, or relied on what it wrote.
"""

from django.core.exceptions import PermissionDenied

from campaigns.engine.history import History, PastMove, strikes
from campaigns.engine.kinds import move_kind
from campaigns.engine.move import Move
from campaigns.engine.refusals import Refused
from campaigns.engine.reverting import InTheWay, Reverting
from campaigns.models import Entry
from campaigns.rules.audience import EVERYONE
from campaigns.rules.lines import Line

MOST_AT_ONCE = 100
_GM_ONLY = "Only a GM can undo that."


@move_kind(Entry.UNDO)
def undo(move: Move, entry: Entry) -> None:
    if not entry.undone:
        tell_undone(move, [entry, *rewind(move, entry)])


def rewind(move: Move, entry: Entry, *, to_redo: bool = False) -> list[Entry]:
    """Take the entry back, and with the actor's consent the later ones in its way. Returns those.

    With `to_redo`, whatever the entry itself undid stays undone: it is about to be replaced.
    """
    if not entry.can_be_undone:
        raise Refused("That cannot be undone.")
    move.allow(entry.may_be_undone_by(move.actor), _GM_ONLY)
    history = History(entry)
    undone: list[Entry] = []
    waiting = [entry]
    while waiting:
        past = history[waiting[-1].pk]
        try:
            with move.attempt():
                Reverting(move, history, past).run(keep_its_undos=to_redo and past.pk == entry.pk)
        except InTheWay as stop:
            waiting.append(_entry_in_the_way(move, stop.later))
            _require_few(history, [past, stop.later], besides={each.pk for each in [*undone, *waiting]})
        else:
            history.note_undone(past)
            undone.append(waiting.pop())
    move.allow(move.actor.is_gm or not move.gm_undo_only, _GM_ONLY)

    others = undone[:-1]
    if others:
        move.confirm(
            "Later moves build on that one. Undo these too?",
            [_headline(move, other) for other in others],
            "Undo them all",
            about=[other.ref for other in others],
        )
    return others[::-1]


def _entry_in_the_way(move: Move, later: PastMove) -> Entry:
    """Stops the undo, unless the actor may take this one back too."""
    entry = Entry.objects.defer("undo_data", "relied_on").get(pk=later.pk)
    if not entry.can_be_undone:
        raise Refused("Later changes build on that.")
    if not entry.may_be_undone_by(move.actor):
        if move.actor.sees(entry.audience):
            raise PermissionDenied(f"Since then: “{_headline(move, entry)}”. Only a GM can undo it now.")
        raise PermissionDenied(_GM_ONLY)
    return entry


def _require_few(history: History, to_undo: list[PastMove], besides: set[int]) -> None:
    """Counts ahead through what builds on what, so that a hopeless undo is refused before it writes."""
    counted = {*besides}
    unread = [*to_undo]
    while unread and len(counted) <= MOST_AT_ONCE:
        past = unread.pop()
        for other in [*history.disturbing(past), *history.relying_on(past), *history.overwriting(past)]:
            if other.pk not in counted:
                counted.add(other.pk)
                unread.append(other)
    if len(counted) > MOST_AT_ONCE:
        raise Refused(f"Over {MOST_AT_ONCE} later moves build on that. Change it by hand instead.")


def _headline(move: Move, entry: Entry) -> str:
    return next(line["text"] for line in entry.lines if move.actor.sees(line["audience"]))


def _headlines(entry: Entry) -> list[Line]:
    """Its headline, and for those who cannot see that, the first line that they can."""
    firsts: dict[str, Line] = {}
    for line in entry.lines:
        if EVERYONE not in firsts:
            firsts.setdefault(line["audience"], line)
    return list(firsts.values())


def tell_undone(move: Move, entries: list[Entry]) -> None:
    for entry in entries:
        # An amendment replaced an earlier entry, which its undo brings back.
        is_amendment = entry.kind != Entry.UNDO and bool(strikes(entry.undo_data))
        for line in _headlines(entry):
            text = line["text"]
            if is_amendment:
                told = f"Undone: the amendment of “{text}”. What it replaced stands again"
            elif text.startswith("Undone: "):
                told = f"Redone: {text.removeprefix('Undone: ')}"
            else:
                told = f"Undone: {text.removeprefix('Redone: ')}"
            move.say(told, to=line["audience"])
