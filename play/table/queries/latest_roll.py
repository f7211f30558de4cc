"""The banner that shows the newest roll, on the table and on each princess's sheet."""

from dataclasses import dataclass
from itertools import pairwise

from campaigns.queries import ShownEntry
from play.rolls.queries.rolls import FollowUp


@dataclass(frozen=True)
class LatestRoll:
    entry: ShownEntry
    follow_up: FollowUp | None

    # A princess's sheet belongs to a lower app, which cannot name a template of this one.
    template = "play/table/_latest_roll.html"

    @property
    def line_after_the_dice(self) -> str:
        """What came of a roll on a random table, whose faces alone say nothing."""
        for line, next_line in pairwise(self.entry.lines):
            if line is self.entry.roll_line:
                return next_line["text"]
        return ""
