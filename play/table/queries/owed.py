"""The table's list of what is owed: the steps that it left behind, and actions that nobody spent."""

from dataclasses import dataclass
from functools import cached_property
from itertools import islice

from campaigns.models import Member
from campaigns.rules.sums import Sum, signed
from kingdoms.models import Kingdom
from play.aftermath.queries import owed_steps, unspent_lines
from play.aftermath.rules import OWED_STEPS, UNSPENT_ACTIONS
from play.models import Affair, Sitting
from play.progress.queries.evening import owes_stage
from play.table.queries.panels import AftermathPanel

MOST_SHOWN = 8


@dataclass
class OwedItem:
    viewer: Member
    affair: Affair
    step: str

    @property
    def label(self) -> str:
        return "The end of Free Time" if self.step == "free-time" else OWED_STEPS[self.step]

    @cached_property
    def panel(self) -> AftermathPanel | None:
        """Unspent actions are no step, and have none."""
        if self.step == UNSPENT_ACTIONS:
            return None
        return AftermathPanel(self.viewer, self.affair.kingdom, self.affair, self.step)

    @cached_property
    def unspent(self) -> Sum:
        return sum((Sum.of(line.princess.name, -line.actions) for line in unspent_lines(self.affair)), Sum())

    @property
    def in_short(self) -> str:
        if self.panel is None:
            return ", ".join(f"{reason.label} {reason.amount}" for reason in self.unspent)
        if self.step == "complications":
            return ""
        return ", ".join(
            f"{name} {signed(each.total)}" for name, each in self.panel.sums.items() if each.total
        )


@dataclass
class Owed:
    viewer: Member
    kingdom: Kingdom
    session: Sitting

    @property
    def has_stage(self) -> bool:
        return owes_stage(self.session) and self.session.phase != "stage"

    @cached_property
    def _first_items(self) -> list[OwedItem]:
        is_playing = self.session.phase == "play"
        # A step that the table has gone back to is in the panel above.
        rows = (row for row in owed_steps(self.kingdom) if not (is_playing and row.affair.step == row.step))
        return [OwedItem(self.viewer, row.affair, row.step) for row in islice(rows, MOST_SHOWN + 1)]

    @property
    def steps(self) -> list[OwedItem]:
        return self._first_items[:MOST_SHOWN]

    @property
    def has_more(self) -> bool:
        return len(self._first_items) > MOST_SHOWN

    @property
    def has_any(self) -> bool:
        return self.has_stage or bool(self.steps)
