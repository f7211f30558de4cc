"""Where a kingdom's evening stands, as one viewer may know it."""

from dataclasses import dataclass
from functools import cached_property

from campaigns.models import Member
from catalogue.rules.book import Row
from catalogue.rules.conditions import Condition
from catalogue.rules.entries import Rule
from catalogue.rules.modifiers import Modifiers
from catalogue.rules.targets import Target
from kingdoms.models import Kingdom
from kingdoms.queries.kingdoms import kingdom_modifiers
from kingdoms.rules import stats
from play.affairs import queries as affairs
from play.affairs import rules as opening
from play.aftermath import queries as proposals
from play.aftermath import rules as aftermath
from play.aftermath.rules import STEPPER
from play.free_time.queries import budgets as free_time
from play.free_time.queries import discussions
from play.game_sessions.queries.advancement import Ending, unreviewed
from play.game_sessions.rules import stage as stage_rules
from play.models import Affair, AppliedStep, Prop, Sitting
from play.prep import queries as prep_queries
from play.progress.queries.evening import current_affair, game_session_of
from play.rolls.queries.plans import realm_modifiers
from princesses.models import Princess
from princesses.queries import active


@dataclass
class Now:
    viewer: Member
    kingdom: Kingdom

    @cached_property
    def sitting(self) -> Sitting:
        return game_session_of(self.kingdom)

    @cached_property
    def affair(self) -> Affair | None:
        return current_affair(self.kingdom)

    @cached_property
    def step(self) -> str:
        if self.sitting.phase != "play":
            return self.sitting.phase
        return self.affair.step if self.affair and self.affair.step != "done" else "between"

    @property
    def step_name(self) -> str:
        return STEPPER.get(self.step, "Between affairs")

    @property
    def template(self) -> str:
        return f"play/table/now/_{'aftermath' if self.step in proposals.PHASES else self.step}.html"

    @cached_property
    def _applied(self) -> dict[str, AppliedStep]:
        return {each.step: each for each in self.affair.applied.all()} if self.affair else {}

    @property
    def steps(self) -> list[tuple[str, str, bool, bool]]:
        """Name, label, whether it is done, and whether it is the current one."""
        affair = self.affair
        is_recent = affair is not None and (
            affair.step != "done" or affair.game_session == self.sitting.game_session
        )
        done = (
            {*self._applied, *["affair"] * (affair is not None and affair.step != "affair")}
            if is_recent
            else set()
        )
        done |= {"stage"} if self.sitting.stage_applied else set()
        current = "affair" if self.step == "between" else self.step
        return [(name, label, name in done, name == current) for name, label in STEPPER.items()]

    @cached_property
    def waits_for(self) -> list[Princess]:
        """None means the GM."""
        asked = {
            "free-time": free_time.waits_for,
            "winding-down": discussions.waits_for,
            "advancement": unreviewed,
        }
        return asked[self.step](self.kingdom) if self.step in asked else []

    @property
    def waits_for_viewer(self) -> bool:
        return any(princess.holder_id == self.viewer.pk for princess in self.waits_for)

    @property
    def label(self) -> str:
        return STEPPER.get(self.step, "Between affairs")

    # Chaos Sets The Stage

    @property
    def shields(self) -> str:
        return stats.shield_state(self.kingdom.shield, self.kingdom.land)

    @property
    def stage(self) -> proposals.Sums:
        read = stage_rules.read_stage(self.sitting.stage_dice, kingdom_modifiers(self.kingdom))
        return {"Chaos": read.chaos, "Kingdom-wide surges": read.surges, "Shield problems": read.problems}

    @property
    def must_reroll(self) -> bool:
        return (
            self.kingdom.shield < self.kingdom.land
            and 6 in self.sitting.stage_dice
            and not self.sitting.stage_rerolled
        )

    # The affair

    @cached_property
    def party(self) -> list[Princess]:
        return (
            [each.princess for each in self.affair.party.select_related("princess__kingdom")]
            if self.affair
            else []
        )

    @property
    def can_join(self) -> bool:
        if self.viewer.is_gm:
            return True
        return self.viewer.plays and any(
            each not in self.party for each in self.viewer.princesses.filter(retirement="")
        )

    @property
    def guest_kingdoms(self) -> list[Kingdom]:
        return list(dict.fromkeys(each.kingdom for each in self.party if each.kingdom_id != self.kingdom.pk))

    @property
    def props(self) -> list[Prop]:
        """Without the clocks that are on the table already."""
        props = affairs.props_of(self.viewer, self.affair) if self.affair else []
        return [prop for prop in props if not (prop.kind == Prop.Kind.CLOCK and prop.is_revealed)]

    @property
    def prepared(self) -> list[Affair]:
        return [each for each in prep_queries.prepared(self.viewer) if each.kingdom_id == self.kingdom.pk]

    @property
    def can_reroll_engagement(self) -> bool:
        if not (self.affair and self.affair.engagement_id and self.viewer.plays):
            return False
        return (
            opening.engaging(self._modifiers, self.affair.approach).sum(Target.ENGAGEMENT_REROLLS).total
            > self.affair.rerolls
        )

    # The aftermath

    @cached_property
    def _modifiers(self) -> Modifiers:
        return kingdom_modifiers(self.kingdom)

    @property
    def is_applied(self) -> bool:
        return self.step in self._applied

    @property
    def is_veiled(self) -> bool:
        is_secret = (
            self.step == "complications" and self.affair is not None and self.affair.complication_is_secret
        )
        return is_secret and not self.viewer.is_gm

    @cached_property
    def sums(self) -> proposals.Sums:
        if self.affair is None or self.is_veiled:
            return {}
        if applied := self._applied.get(self.step):
            return proposals.restored(applied.sums)
        return proposals.proposal(self.affair, self.kingdom, self.step)

    @property
    def complication(self) -> Row | None:
        return proposals.complication_for(self.kingdom, self.sums)

    @property
    def can_shift(self) -> bool:
        is_rolled = (
            self.step == "complications"
            and self.affair is not None
            and self.affair.complication_die is not None
        )
        return (
            is_rolled
            and self.viewer.plays
            and not self.is_applied
            and self._modifiers.grants(Target.COMPLICATION_SHIFT)
        )

    @property
    def wild_rises_to(self) -> int:
        chaos = self.sums["Chaos"].total if "Chaos" in self.sums and not self.is_applied else 0
        rises, _ = stats.mark_track(self.kingdom.chaos, chaos, stats.CHAOS_TRACK)
        return self.kingdom.wild + rises if rises else 0

    @property
    def reminders(self) -> list[Rule]:
        moments = {
            Condition.REWARDS: self.step == "rewards",
            Condition.COMPLICATIONS: self.step == "complications",
        }
        if not any(moments.values()):
            return []
        return realm_modifiers(self.kingdom).when_true(moments).reminders()

    @property
    def next_step(self) -> str:
        return aftermath.step_after(self.step)

    @property
    def has_discussion(self) -> bool:
        return discussions.open_discussion(self.kingdom) is not None

    # The end of the game session

    @cached_property
    def ending(self) -> Ending:
        return Ending(self.kingdom, self.sitting)

    @property
    def reviews(self) -> list[tuple[Princess, bool, bool]]:
        """Each princess, whether she has marked her XP, and whether the viewer can do it for her."""
        return [
            (each, each not in self.waits_for, each.is_open_to(self.viewer)) for each in active(self.kingdom)
        ]
