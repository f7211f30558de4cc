from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction

from campaigns.access import visible
from campaigns.models import Member
from campaigns.queries import ShownEntry
from catalogue.rules.entries import Rule
from catalogue.rules.modifiers import Offer
from dice.service import Outcome, dice_in, pool_odds
from play.models import Aid, Roll
from play.rolls.registry import KINDS
from play.rolls.rules.rolls import Plan, effect_name, has_consequence
from princesses.rules.sheet import Sheet


@dataclass(frozen=True)
class Preview:
    """What a player sees before she rolls."""

    plan: Plan
    sheet: Sheet | None = None
    bargains: Sequence[tuple[Aid, bool]] = ()

    @property
    def dice(self) -> int:
        return dice_in(self.plan.pool.total)

    @property
    def effect(self) -> str:
        return "" if self.plan.effect is None else effect_name(self.plan.effect.total)

    @property
    def odds(self) -> list[tuple[Outcome, Fraction, str]]:
        return [
            (outcome, chance, _percent(chance)) for outcome, chance in pool_odds(self.plan.pool.total).items()
        ]

    @property
    def offers(self) -> list[tuple[Offer, bool]]:
        return [(offer, offer.id in self.plan.modifiers.accepted) for offer in self.plan.offers]

    @property
    def reminders(self) -> list[Rule]:
        return self.plan.modifiers.reminders()

    @property
    def warnings(self) -> list[str]:
        return [each for each in (*self.plan.mistakes.values(), self.plan.modifiers.objection()) if each]

    @property
    def stress(self) -> int:
        return self.plan.known_stress(self.sheet.spark) if self.sheet else 0

    @property
    def risks_a_scar(self) -> bool:
        return self.sheet is not None and self.sheet.would_scar(self.stress + self.plan.most_stress)


def _percent(chance: Fraction) -> str:
    if 0 < chance < Fraction(1, 1000):
        return "<0.1%"
    return ">99.9%" if Fraction(999, 1000) < chance < 1 else f"{float(chance):.1%}"


@dataclass(frozen=True)
class FollowUp:
    template = "play/rolls/_follow_up.html"

    roll: Roll
    can_resist: bool

    @property
    def can_tick(self) -> bool:
        # An imported roll may be of a kind that this site does not have.
        kind = KINDS.get(self.roll.kind)
        return kind is not None and kind.can_tick_later


def follow_ups(viewer: Member, entries: list[ShownEntry]) -> list[tuple[ShownEntry, FollowUp | None]]:
    """Each entry, with what the viewer can still do about its roll."""
    refs = {entry.ref: entry.about("roll") for entry in entries if not entry.undone}
    found = {}
    if viewer.plays and any(refs.values()):
        for roll in visible(viewer, Roll).filter(ref__in=refs.values()).select_related("princess"):
            is_hers = roll.princess is not None and roll.princess.is_open_to(viewer)
            outcome = roll.result.outcome
            went_wrong = (
                has_consequence(outcome)
                if roll.position
                else outcome is Outcome.FUMBLE and roll.effect is not None
            )
            found[roll.ref] = FollowUp(roll, is_hers and went_wrong and not roll.resisted)
    return [(entry, found.get(refs.get(entry.ref, ""))) for entry in entries]
