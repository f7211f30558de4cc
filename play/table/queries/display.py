"""What the table display shows. Nobody can scroll a TV, so each list has a length."""

from functools import cached_property

from campaigns.journal.links import linked_topics
from campaigns.queries import ChronicleFilter, ShownClock, ShownEntry, chronicle
from campaigns.rules.chronicle_kinds import ROLLS
from kingdoms.scenery.picture import Picture
from kingdoms.scenery.queries import present_picture
from play.models import Consequence, GroupAction, Proposal
from play.story.recaps import ShownRecap
from play.table.queries.table import LOG_LENGTH, Table

MOST_CLOCKS = 6
THE_GM = "the GM"


class Display(Table):
    @property
    def stage_topics(self) -> str:
        """What is on show may link to anything."""
        topics = "affairs kingdoms princesses factions scene tallies log journal clocks recaps"
        return f"{topics} {linked_topics()}" if self.viewer.campaign.showing else topics

    @cached_property
    def picture(self) -> Picture | None:
        """The kingdom has the stage whenever no affair is being played, and nothing else is on show."""
        if self.now is None or self.now.step == "affair" or self.showing:
            return None
        return present_picture(self.viewer, self.now.kingdom)

    @cached_property
    def last_recap(self) -> ShownRecap | None:
        """For "Previously". The room misses no game session, so there is at most one."""
        return next(iter(self.previously.recaps), None)

    @cached_property
    def _all_clocks(self) -> list[ShownClock]:
        """The affair's own if it has any. The newest come first, and those that are full last."""
        clocks = self.scene_panel.clocks or self.scene_panel.long_running_clocks
        newest_first = clocks[::-1]
        return sorted(newest_first, key=lambda each: bool(each.segments) and each.filled == each.segments)

    @cached_property
    def clocks(self) -> list[ShownClock]:
        return self._all_clocks[:MOST_CLOCKS]

    @property
    def more_clocks(self) -> int:
        return len(self._all_clocks[MOST_CLOCKS:])

    @cached_property
    def last_roll(self) -> ShownEntry | None:
        latest = chronicle(self.viewer, LOG_LENGTH, only=ChronicleFilter(kind=ROLLS))
        return next((entry for entry in latest if not entry.undone), None)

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
