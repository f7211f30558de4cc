"""Where a kingdom's evening stands, as one viewer may know it."""

from dataclasses import dataclass
from functools import cached_property

from campaigns.models import Member
from kingdoms.models import Kingdom
from play.aftermath.rules import PHASES, STEPPER
from play.free_time.queries import budgets, discussions
from play.game_sessions.queries.advancement import unreviewed
from play.models import Affair, Sitting
from play.progress.queries.evening import current_affair, game_session_of
from play.table.queries.owed import Owed
from play.table.queries.panels import AdvancementPanel, AffairPanel, AftermathPanel, BetweenPanel, StagePanel
from princesses.models import Princess

Panel = StagePanel | BetweenPanel | AffairPanel | AftermathPanel | AdvancementPanel


@dataclass(frozen=True)
class ShownStep:
    name: str
    label: str
    is_done: bool
    is_current: bool


@dataclass
class Now:
    viewer: Member
    kingdom: Kingdom

    @cached_property
    def session(self) -> Sitting:
        return game_session_of(self.kingdom)

    @cached_property
    def affair(self) -> Affair | None:
        return current_affair(self.kingdom)

    @cached_property
    def step(self) -> str:
        """A step of the stepper, or `between` when no affair is under way."""
        if self.session.phase != "play":
            return self.session.phase
        if self.affair is None or self.affair.step == "done":
            return "between"
        return self.affair.step

    @property
    def step_name(self) -> str:
        return STEPPER.get(self.step, "Between affairs")

    @cached_property
    def panel(self) -> Panel:
        """What the table shows of the current step."""
        if self.step == "stage":
            return StagePanel(self.viewer, self.kingdom, self.session)
        if self.step == "advancement":
            return AdvancementPanel(self.viewer, self.kingdom, self.session)
        if self.affair and self.step == "affair":
            return AffairPanel(self.viewer, self.kingdom, self.affair)
        if self.affair and self.step in PHASES:
            return AftermathPanel(self.viewer, self.kingdom, self.affair, self.step)
        return BetweenPanel(self.viewer, self.kingdom)

    @cached_property
    def owed(self) -> Owed:
        return Owed(self.viewer, self.kingdom, self.session)

    @property
    def steps(self) -> list[ShownStep]:
        done = self._steps_done()
        current = "affair" if self.step == "between" else self.step
        return [ShownStep(name, label, name in done, name == current) for name, label in STEPPER.items()]

    def _steps_done(self) -> set[str]:
        done = set()
        if self.session.stage_applied:
            done.add("stage")
        affair = self.affair
        if affair is None:
            return done
        # One that is over, and began in an earlier game session, leaves no ticks on this one's stepper.
        if affair.step == "done" and affair.game_session != self.session.game_session:
            return done
        if affair.step != "affair":
            done.add("affair")
        done.update(affair.applied.values_list("step", flat=True))
        return done

    @cached_property
    def waits_for(self) -> list[Princess]:
        """The princesses who have yet to do their part. With none, the step waits for the GM."""
        if self.step == "free-time":
            return budgets.waits_for(self.kingdom)
        if self.step == "winding-down":
            return discussions.waits_for(self.kingdom)
        if self.step == "advancement":
            return unreviewed(self.kingdom)
        return []

    @property
    def waits_for_viewer(self) -> bool:
        return any(princess.holder_id == self.viewer.pk for princess in self.waits_for)

    @property
    def shows_scene(self) -> bool:
        return self.step in ("stage", "between", "affair")

    @cached_property
    def has_discussion(self) -> bool:
        return discussions.open_discussion(self.kingdom) is not None

    @property
    def shows_discussion_apart(self) -> bool:
        """Winding Down has the discussion in its own panel."""
        return self.step != "winding-down" and self.has_discussion
