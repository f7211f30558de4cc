"""The inputs of a roll that is being amended.

Within `replaying`, forms, planners and moves read those in place of the table as it is now. So every kind of
roll can be amended with no code of its own.
"""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from copy import copy
from dataclasses import asdict, fields, replace
from functools import cached_property
from typing import Any

from django.core.exceptions import ObjectDoesNotExist

from campaigns.engine.changes import Change, restored
from campaigns.models import Entry, Tracked
from campaigns.rules.lines import sum_of
from play.models import Aid, Roll
from play.rolls.registry import KINDS
from play.rolls.rules import amending
from play.rolls.rules.rolls import Plan
from princesses.models import Princess
from princesses.rules.sheet import Sheet


class Replay:
    def __init__(self, entry: Entry, roll: Roll) -> None:
        self.entry = entry
        # A copy, since an amendment writes to the row as it takes the roll back.
        self.roll = copy(roll)

    def _changes_to(self, model: type[Tracked]) -> list[Change]:
        """The roll's own. If it is an amendment, those that took back what it replaced come before them."""
        own: list[Change] = []
        for change in self.entry.undo_data:
            if change["model"] == Entry._meta.label_lower:
                own = []
            elif change["model"] == model._meta.label_lower:
                own.append(change)
        return own

    @cached_property
    def choices(self) -> Any:
        choices_class = KINDS[self.roll.kind].form.choices_class
        names = {field.name for field in fields(choices_class)}
        kept = {name: value for name, value in self.roll.choices.items() if name in names}
        return choices_class(
            **{name: tuple(value) if isinstance(value, list) else value for name, value in kept.items()}
        )

    def has_chosen(self, choices: Any) -> bool:
        """Whether these are the roll's own choices. The order of tick-boxes does not count."""
        kept = asdict(self.choices)
        for name, value in asdict(choices).items():
            is_same = set(value) == set(kept[name]) if isinstance(value, tuple) else value == kept[name]
            if not is_same:
                return False
        return True

    @property
    def aids(self) -> list[Aid]:
        """Those that the roll used up. Any that wait now are for the next."""
        taken = [change for change in self._changes_to(Aid) if change["op"] == "delete"]
        return [Aid(pk=change["pk"], **restored(Aid, change["old"])) for change in taken]

    @property
    def faces(self) -> tuple[int, ...]:
        """As they first fell, and then any that an earlier amendment dropped. A reroll is a later move."""
        made = [change["new"]["faces"] for change in self._changes_to(Roll) if change["op"] == "create"]
        return (*(made[0] if made else self.roll.faces), *self.roll.dropped_faces)

    def sheet(self, princess: Princess, now: Sheet) -> Sheet:
        """With the dots, Harm, Tier and limited offers that she had."""
        kept = self.roll.sheet
        if princess.pk != self.roll.princess_id or not kept:
            return now
        modifiers = replace(now.modifiers, spent=tuple(kept["spent"]))
        return replace(now, dots=kept["dots"], harm=kept["harm"], tier=kept["tier"], modifiers=modifiers)

    def refunded(self, sheet: Sheet) -> Sheet:
        """With her Stress and Spark as they will be once the roll is taken back."""
        tracks = {"stress": sheet.stress, "spark": sheet.spark}
        for change in self._changes_to(Princess):
            if change["pk"] == self.roll.princess_id:
                for name in tracks.keys() & change["new"].keys():
                    tracks[name] -= change["new"][name] - change["old"][name]
        return replace(sheet, stress=max(0, tracks["stress"]), spark=max(0, tracks["spark"]))

    def plan(self, planner: Callable[[Any], Plan], choices: Any) -> Plan:
        changed = planner(choices)
        # A roll from an older release kept no plan.
        if not self.roll.plan:
            return changed
        try:
            unchanged = planner(self.choices)
        except ObjectDoesNotExist:
            return changed
        kept = {name: sum_of(reasons) for name, reasons in self.roll.plan.items()}
        return amending.amended(kept, self.roll.position, unchanged, changed)


_current: ContextVar[Replay | None] = ContextVar("replay", default=None)


def current_replay() -> Replay | None:
    return _current.get()


@contextmanager
def replaying(replay: Replay | None) -> Iterator[None]:
    token = _current.set(replay)
    try:
        yield
    finally:
        _current.reset(token)
