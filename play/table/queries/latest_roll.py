"""The banner that shows the newest roll, on the table and on each princess's sheet."""

from dataclasses import dataclass

from campaigns.queries import ShownEntry
from play.rolls.queries.rolls import FollowUp


@dataclass(frozen=True)
class LatestRoll:
    entry: ShownEntry
    follow_up: FollowUp | None

    # A princess's sheet belongs to a lower app, which cannot name a template of this one.
    template = "play/table/_latest_roll.html"
