"""What has happened since an entry. An undo reads it once, however many entries are in its way."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import cached_property

from campaigns.engine.changes import Change
from campaigns.engine.reliance import Reliance, disturbs
from campaigns.models import Entry

RowKey = tuple[str, int]


def row_key(record: Change | Reliance) -> RowKey:
    return record["model"], record["pk"]


def strikes(changes: Iterable[Change]) -> dict[int, bool]:
    """The entries that these changes marked as undone (true) or brought back (false)."""
    label = Entry._meta.label_lower
    return {change["pk"]: change["new"]["undone"] for change in changes if change["model"] == label}


@dataclass
class PastMove:
    """An entry without its words, which are most of its size."""

    pk: int
    kind: str
    undone: bool
    changes: list[Change]
    relied_on: list[Reliance]

    @cached_property
    def struck(self) -> set[int]:
        return set(strikes(self.changes))


class History:
    """An entry and all that follow it. Every list of moves that it gives is newest first."""

    def __init__(self, first: Entry) -> None:
        entries = Entry.objects.filter(campaign_id=first.campaign_id, pk__gte=first.pk).order_by("-pk")
        rows = entries.values_list("pk", "kind", "undone", "undo_data", "relied_on")
        self._moves = {row[0]: PastMove(*row) for row in rows}
        self._writes: defaultdict[RowKey, list[tuple[PastMove, Change]]] = defaultdict(list)
        self._reliances: defaultdict[RowKey, list[tuple[PastMove, Reliance]]] = defaultdict(list)
        for past in self._moves.values():
            for change in past.changes:
                self._writes[row_key(change)].append((past, change))
            for reliance in past.relied_on:
                self._reliances[row_key(reliance)].append((past, reliance))

    def __getitem__(self, pk: int) -> PastMove:
        return self._moves[pk]

    def note_undone(self, past: PastMove) -> None:
        past.undone = True
        for pk, had_struck_it in strikes(reversed(past.changes)).items():
            if pk in self._moves:
                self._moves[pk].undone = not had_struck_it

    def after(self, past: PastMove) -> Iterator[PastMove]:
        return (later for later in self._moves.values() if self._stands_after(later, past))

    def writes_after(self, past: PastMove, row: RowKey) -> Iterator[tuple[PastMove, Change]]:
        for later, change in self._writes[row]:
            if self._stands_after(later, past):
                yield later, change

    def relying_on(self, past: PastMove) -> list[PastMove]:
        """The later moves that relied on something that this one wrote, or on its entry."""
        found = {
            later.pk: later
            for change in past.changes
            for later, reliance in self._reliances[row_key(change)]
            if self._stands_after(later, past) and disturbs(change, reliance)
        }
        for later, _reliance in self._reliances[Entry._meta.label_lower, past.pk]:
            if self._stands_after(later, past):
                found[later.pk] = later
        return [found[pk] for pk in sorted(found, reverse=True)]

    def disturbing(self, past: PastMove) -> list[PastMove]:
        """The later moves that wrote something that this one relied on."""
        found = {
            later.pk: later
            for reliance in past.relied_on
            for later, change in self.writes_after(past, row_key(reliance))
            if disturbs(change, reliance)
        }
        return [found[pk] for pk in sorted(found, reverse=True)]

    def overwriting(self, past: PastMove) -> list[PastMove]:
        """The later moves that keep a row from being as this one left it. Counters go back by themselves."""
        found: dict[int, PastMove] = {}
        for change in past.changes:
            if change["op"] not in ("create", "set"):
                continue
            unsettled = dict(change["new"])
            for later, write in self.writes_after(past, row_key(change)):
                if write["op"] == "delete":
                    found[later.pk] = later
                for name in write["new"].keys() & unsettled.keys():
                    if write["new"][name] == unsettled[name]:
                        # It is back as it was left, so what came between does not matter.
                        del unsettled[name]
                    else:
                        found[later.pk] = later
        return [found[pk] for pk in sorted(found, reverse=True)]

    def _stands_after(self, later: PastMove, past: PastMove) -> bool:
        if later.pk <= past.pk or later.undone:
            return False
        return later.kind != Entry.UNDO or not self._cancels_out(later, past)

    def _cancels_out(self, undo: PastMove, past: PastMove) -> bool:
        """Whether the undo took back only what was done after `past`.

        It then leaves no trace of its own: each of those entries says itself whether it stands.
        """
        newer = {pk for pk in undo.struck if pk > past.pk}
        # Taking back an undo also flips the entries that that one struck, which may be older.
        flipped_along = {pk for each in newer for pk in self._moves[each].struck}
        return undo.struck <= newer | flipped_along
