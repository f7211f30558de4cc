"""What the table display shows. Nobody can scroll a TV, so each list has a length."""

from functools import cached_property

from campaigns.queries import ChronicleFilter, ShownClock, ShownEntry, chronicle, show_clock, table_clocks
from campaigns.rules.chronicle_kinds import ROLLS
from play.models import Consequence, GroupAction, Proposal
from play.table.queries.table import LOG_LENGTH, Table
from princesses.rules.sheet import MOST_SPARK

MOST_CLOCKS = 8
MOST_ROLLS = 5
THE_GM = "the GM"


class Display(Table):
    most_spark = MOST_SPARK

    @cached_property
    def _all_clocks(self) -> list[ShownClock]:
        """The newest first, and those that are full last."""
        shown = [show_clock(self.viewer, clock) for clock in table_clocks(self.viewer).reverse()]
        return sorted(shown, key=lambda clock: clock.segments is not None and clock.filled == clock.segments)

    @cached_property
    def clocks(self) -> list[ShownClock]:
        return self._all_clocks[:MOST_CLOCKS]

    @property
    def more_clocks(self) -> int:
        return len(self._all_clocks[MOST_CLOCKS:])

    @cached_property
    def rolls(self) -> list[ShownEntry]:
        latest = chronicle(self.viewer, LOG_LENGTH, only=ChronicleFilter(kind=ROLLS))
        return [entry for entry in latest if not entry.undone][:MOST_ROLLS]

    @cached_property
    def waits_for(self) -> list[str]:
        """Those who owe the scene an answer, and then those whom the step waits for."""
        if self.now is None:
            return []
        names = self._owing_the_scene()
        if self.now.step != "affair":
            names += [princess.name for princess in self.now.waits_for]
            if not names:
                names.append(THE_GM)
        return list(dict.fromkeys(names))

    def _owing_the_scene(self) -> list[str]:
        seated = {card.princess.pk for card in self.seated}
        names = []
        for item in self.waiting:
            row = item.row
            if isinstance(row, GroupAction) and row.leader_id in seated:
                names += [part.princess.name for part, _ in item.parts if not part.roll_id]
            elif isinstance(row, Consequence) and row.princess_id in seated:
                names.append(row.princess.name)
            elif isinstance(row, Proposal) and row.princess_id in seated:
                # The GM sets its terms, and then the princess rolls.
                names.append(row.princess.name if row.is_set else THE_GM)
        return names
