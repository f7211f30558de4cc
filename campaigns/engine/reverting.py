"""Writes one entry's changes back, or finds the later entry that is in the way."""

from collections.abc import Callable
from dataclasses import dataclass
from itertools import groupby
from operator import itemgetter

from django.apps import apps
from django.db import IntegrityError
from django.db.models import RestrictedError

from campaigns import registry
from campaigns.engine.changes import Change, columns, model_of, points_at, restored, snapshot, touches
from campaigns.engine.history import History, PastMove, RowKey, row_key
from campaigns.engine.move import Move
from campaigns.engine.refusals import Refused
from campaigns.engine.reliance import Reliance
from campaigns.models import Entry, Tracked

_MANY = 50
"""This many like changes in a row, as an import makes, are read and taken back in bulk."""


@dataclass
class InTheWay(Exception):
    """A later move must be undone first."""

    later: PastMove


class Reverting:
    def __init__(self, move: Move, history: History, past: PastMove) -> None:
        self.move = move
        self.history = history
        self.past = past

    def run(self, *, keep_its_undos: bool) -> None:
        """Raises `InTheWay`, perhaps after some writes, so call it within `move.attempt`."""
        relying = self.history.relying_on(self.past)
        if relying:
            raise InTheWay(relying[0])
        for reliance in self.past.relied_on:
            self._require_unchanged(reliance)

        breaches_before = self._breaches()
        for (op, label), alike in groupby(reversed(self.past.changes), itemgetter("op", "model")):
            # An entry's undos come before its own writes, so all that is left belongs to them.
            if keep_its_undos and label == Entry._meta.label_lower:
                break
            changes = list(alike)
            if len(changes) >= _MANY and op != "delete":
                self._read_at_once(changes)
                if op == "create" and self._take_away_at_once(changes):
                    continue
            for change in changes:
                self._revert(change)
        # An entry that is about to be made again uses up at once whatever this has given back.
        breaches_after = {} if keep_its_undos else self._breaches()
        for limit, excess in breaches_after.items():
            if excess > max(0, breaches_before.get(limit, 0)):
                raise Refused(f"That cannot be undone now. {limit}")
        self.move.set(self.move.get(Entry, self.past.pk), undone=True)

    def _require_unchanged(self, reliance: Reliance) -> None:
        row = self.move.find(apps.get_model(reliance["model"]), reliance["pk"])
        if row is None:
            raise self._whoever_wrote(row_key(reliance), set())
        if changed := _changed_fields(row, reliance["seen"]):
            raise self._whoever_wrote(row_key(reliance), changed)
        # A redo needs the same to hold.
        self.move.rely_on(row, *reliance["seen"])

    def _breaches(self) -> dict[str, int]:
        """Of the limits that both this move and a later one bear on.

        With no such later move, the undo only restores what stood before, which a GM may have overruled.
        """
        breaches: dict[str, int] = {}
        for limit in registry.limits:
            if not _bears_on(self.past, limit):
                continue
            if any(_bears_on(later, limit) for later in self.history.after(self.past)):
                breaches.update(limit.breaches(self.move.campaign))
        return breaches

    def _read_at_once(self, changes: list[Change]) -> None:
        """With the rows that they link to, which may decide who sees them."""
        model = model_of(changes[0])
        linked = [
            each.name for each in columns(model).values() if each.is_relation and each.name != "campaign"
        ]
        rows = model._default_manager.filter(pk__in=[change["pk"] for change in changes])
        self.move.all(rows.select_related(*linked) if linked else rows)

    def _take_away_at_once(self, changes: list[Change]) -> bool:
        """False if something is in the way. Going row by row then finds what it is."""
        rows = []
        for change in changes:
            row = self.move.find(model_of(change), change["pk"])
            if row is None or _changed_fields(row, change["new"]):
                return False
            rows.append(row)
        try:
            self.move.delete_all(rows)
        except RestrictedError:
            return False
        return True

    def _revert(self, change: Change) -> None:
        if change["op"] == "delete":
            self._bring_back(change)
            return
        row = self.move.find(model_of(change), change["pk"])
        if row is None:
            raise self._whoever_wrote(row_key(change), set())
        changed = _changed_fields(row, change["new"])
        if changed and change["op"] != "add":
            raise self._whoever_wrote(row_key(change), changed)
        if change["op"] == "create":
            self._take_away(row, change)
            return
        try:
            if change["op"] == "add":
                self._count_back(row, change)
            else:
                self._require_linked_rows(change)
                self.move.set(row, **restored(type(row), change["old"]))
        except IntegrityError:
            # A constraint ties the field to another that has changed.
            raise self._whoever_wrote(row_key(change), set(columns(type(row)))) from None

    def _bring_back(self, change: Change) -> None:
        model = model_of(change)
        self._require_linked_rows(change)
        try:
            self.move.create(model, pk=change["pk"], **restored(model, change["old"]))
        except IntegrityError:
            # A newer row has taken its place.
            raise self._whoever(
                lambda later: later["op"] == "create" and later["model"] == change["model"]
            ) from None

    def _take_away(self, row: Tracked, change: Change) -> None:
        try:
            self.move.delete(row)
        except IntegrityError:
            # A newer row links to it.
            raise self._whoever(lambda later: points_at(later, change["model"], change["pk"])) from None

    def _count_back(self, row: Tracked, change: Change) -> None:
        """A counter goes back by what was added, whatever was added since, unless it has been set anew."""
        ((name, left_at),) = change["new"].items()
        low, high = change["bounds"]
        delta = change["old"][name] - left_at
        now = getattr(row, name)
        was_reset = now != left_at and any(
            later["op"] == "set" and name in later["new"]
            for _move, later in self.history.writes_after(self.past, row_key(change))
        )
        if was_reset or not low <= now + delta <= high:
            raise self._whoever_wrote(row_key(change), {name})
        self.move.add(row, name, delta, low, high)

    def _require_linked_rows(self, change: Change) -> None:
        """Foreign keys are only checked on commit, which is too late to name the entry in the way."""
        for name, field in columns(model_of(change)).items():
            target = field.related_model
            pk = change["old"].get(name)
            if not (pk and isinstance(target, type) and issubclass(target, Tracked)):
                continue
            if self.move.find(target, pk) is None:
                raise self._whoever_wrote((target._meta.label_lower, pk), set())

    def _whoever_wrote(self, row: RowKey, fields: set[str]) -> InTheWay | Refused:
        """The newest move that deleted the row or wrote one of these fields."""
        for later, change in self.history.writes_after(self.past, row):
            if change["op"] == "delete" or fields & change["new"].keys():
                return InTheWay(later)
        return _untraceable()

    def _whoever(self, interferes: Callable[[Change], bool]) -> InTheWay | Refused:
        for later in self.history.after(self.past):
            if any(interferes(change) for change in later.changes):
                return InTheWay(later)
        return _untraceable()


def _untraceable() -> Refused:
    return Refused("Things have changed too much since then to undo that. Change it by hand instead.")


def _changed_fields(row: Tracked, values: dict[str, object]) -> set[str]:
    now = snapshot(row, values)
    return {name for name, value in values.items() if now[name] != value}


def _bears_on(past: PastMove, limit: registry.Limit) -> bool:
    return touches(past.changes, limit.models, limit.fields)
