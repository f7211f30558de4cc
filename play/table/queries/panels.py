"""What the table shows of each step of the evening, and what the viewer can do there."""

from dataclasses import dataclass
from functools import cached_property

from campaigns.models import Member
from campaigns.queries import ShownClock
from catalogue.rules.book import Row
from catalogue.rules.conditions import Condition
from catalogue.rules.entries import Rule
from catalogue.rules.targets import Target
from factions.queries import big_picture
from kingdoms.models import Kingdom
from kingdoms.queries.kingdoms import kingdom_modifiers
from kingdoms.rules import stats
from play.affairs.queries import guest_kingdoms, hidden_stakes, notes_for, party_of, props_of
from play.affairs.rules import engaging
from play.aftermath.queries import (
    Sums,
    complication_for,
    players_can_shift,
    proposal,
    restored,
    settled_steps,
)
from play.aftermath.rules import BEFORE_COMPLICATIONS, step_after
from play.game_sessions.queries.advancement import Ending, unreviewed
from play.game_sessions.queries.stage import owes_reroll
from play.game_sessions.rules.stage import read_stage
from play.models import Affair, AppliedStep, Prop, Sitting
from play.prep.queries import prepared
from play.rolls.queries.plans import realm_modifiers, scene_in
from princesses.models import Princess
from princesses.queries import active


@dataclass
class StagePanel:
    template = "play/table/now/_stage.html"

    viewer: Member
    kingdom: Kingdom
    session: Sitting

    @property
    def shields(self) -> str:
        return stats.shield_state(self.kingdom.shield, self.kingdom.land)

    @property
    def sums(self) -> Sums:
        stage = read_stage(self.session.stage_dice, kingdom_modifiers(self.kingdom))
        return {"Chaos": stage.chaos, "Kingdom-wide surges": stage.surges, "Shield problems": stage.problems}

    @property
    def must_reroll(self) -> bool:
        return owes_reroll(self.kingdom, self.session)

    @property
    def can_reroll(self) -> bool:
        if not self.viewer.plays or not self.session.stage_dice or self.session.stage_rerolled:
            return False
        return self.shields == "strong" or self.must_reroll


@dataclass
class BetweenPanel:
    template = "play/table/now/_between.html"

    viewer: Member
    kingdom: Kingdom

    @property
    def prepared(self) -> list[Affair]:
        return [affair for affair in prepared(self.viewer) if affair.kingdom_id == self.kingdom.pk]

    @property
    def can_resume_founding(self) -> bool:
        return self.viewer.is_gm and bool(self.kingdom.founding)


@dataclass
class AffairPanel:
    template = "play/table/now/_affair.html"

    viewer: Member
    kingdom: Kingdom
    affair: Affair

    @cached_property
    def party(self) -> list[Princess]:
        return party_of(self.affair)

    @cached_property
    def notes(self) -> str:
        return notes_for(self.viewer, self.affair)

    @property
    def props(self) -> list[Prop]:
        """Without the clocks that the players can see, or the threat that they face."""
        facing = scene_in(self.kingdom).threat
        shown = []
        for prop in props_of(self.viewer, self.affair):
            is_in_the_scene = prop.kind == Prop.Kind.CLOCK or (prop.is_threat and prop.as_now.name == facing)
            if not (is_in_the_scene and prop.is_revealed):
                shown.append(prop)
        return shown

    @property
    def can_join(self) -> bool:
        if self.viewer.is_gm:
            return True
        if not self.viewer.plays:
            return False
        return any(princess not in self.party for princess in self.viewer.princesses.filter(retirement=""))

    @property
    def can_reroll_engagement(self) -> bool:
        if not self.viewer.plays or not self.affair.engagement_id:
            return False
        modifiers = engaging(kingdom_modifiers(self.kingdom), self.affair.approach)
        return self.affair.rerolls < modifiers.sum(Target.ENGAGEMENT_REROLLS).total


@dataclass
class AftermathPanel:
    """Any step from Rewards Earned to Winding Down."""

    template = "play/table/now/_aftermath.html"

    viewer: Member
    kingdom: Kingdom
    affair: Affair
    step: str
    """The affair's own, or one that it owes."""

    @property
    def next_step(self) -> str:
        return step_after(self.step)

    @cached_property
    def _applied(self) -> AppliedStep | None:
        return self.affair.applied.filter(step=self.step).first()

    @property
    def is_applied(self) -> bool:
        return self._applied is not None

    @property
    def is_waived(self) -> bool:
        return self.affair.owed.filter(step=self.step, is_waived=True).exists()

    @property
    def hidden_rewards(self) -> list[Prop]:
        """Those that the GM can still reveal, so that they are paid."""
        if self.step != "rewards" or self.is_applied or not self.viewer.is_gm:
            return []
        return list(hidden_stakes(self.affair).filter(kind=Prop.Kind.REWARD))

    @property
    def is_hidden(self) -> bool:
        """Whether the GM rolled the complication in secret from this viewer."""
        return self.step == "complications" and self.affair.complication_is_secret and not self.viewer.is_gm

    @cached_property
    def sums(self) -> Sums:
        if self.is_hidden:
            return {}
        if self._applied:
            return restored(self._applied.sums)
        return proposal(self.affair, self.kingdom, self.step)

    @cached_property
    def complication(self) -> Row | None:
        return complication_for(self.kingdom, self.sums)

    @property
    def reminders(self) -> list[Rule]:
        if self.step == "rewards":
            return realm_modifiers(self.kingdom).when(Condition.REWARDS).reminders()
        if self.step == "complications":
            return realm_modifiers(self.kingdom).when(Condition.COMPLICATIONS).reminders()
        return []

    @property
    def wild_rises_to(self) -> int:
        """What Wild will be if this step fills the Chaos track, or else 0."""
        if self.is_applied or "Chaos" not in self.sums:
            return 0
        rises, _ = stats.mark_track(self.kingdom.chaos, self.sums["Chaos"].total, stats.CHAOS_TRACK)
        return self.kingdom.wild + rises if rises else 0

    @property
    def wild_turns_dangerous(self) -> bool:
        return self.wild_rises_to >= stats.DANGEROUS_WILD

    @property
    def can_shift(self) -> bool:
        is_rolled = self.step == "complications" and self.affair.complication_die is not None
        if not is_rolled or self.is_applied or not self.viewer.plays:
            return False
        return players_can_shift(self.kingdom)

    @property
    def can_adjust(self) -> bool:
        return self.step != "winding-down"

    @property
    def can_apply(self) -> bool:
        return self.step != "complications" or self.complication is not None

    @property
    def can_apply_three(self) -> bool:
        return self.step in BEFORE_COMPLICATIONS

    @cached_property
    def next_panel(self) -> "AftermathPanel | None":
        """Chaos Grows stands under Rewards Earned, so that all three steps fit on one screen."""
        if self.step != "rewards" or self.is_applied or "chaos" in settled_steps(self.affair):
            return None
        return AftermathPanel(self.viewer, self.kingdom, self.affair, "chaos")

    @property
    def can_share_with(self) -> list[Kingdom]:
        if self.step not in BEFORE_COMPLICATIONS:
            return []
        have_one = set(self.affair.shares.values_list("kingdom", flat=True))
        guests = guest_kingdoms(self.affair, party_of(self.affair))
        return [kingdom for kingdom in guests if kingdom.pk not in have_one]


@dataclass(frozen=True)
class Review:
    """Whether a princess has marked her XP, and whether the viewer can mark it now."""

    princess: Princess
    is_done: bool
    can_mark: bool


@dataclass
class AdvancementPanel:
    template = "play/table/now/_advancement.html"

    viewer: Member
    kingdom: Kingdom
    session: Sitting

    @property
    def reviews(self) -> list[Review]:
        waiting = unreviewed(self.kingdom)
        reviews = []
        for princess in active(self.kingdom):
            is_done = princess not in waiting
            can_mark = not is_done and princess.is_open_to(self.viewer)
            reviews.append(Review(princess, is_done, can_mark))
        return reviews

    @property
    def sums(self) -> Sums:
        return Ending(self.kingdom, self.session).sums

    @cached_property
    def big_picture_clocks(self) -> list[ShownClock]:
        return [clock for clock, _stances in big_picture(self.viewer)]
