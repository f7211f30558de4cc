from dataclasses import dataclass
from fractions import Fraction

from campaigns.access import visible
from campaigns.models import Member
from campaigns.queries import ShownEntry
from catalogue.rules.entries import Rule
from catalogue.rules.modifiers import Offer
from dice.service import Outcome, dice_in, pool_odds
from factions.models import Relation
from play.models import Roll
from play.rules import free_time
from play.rules.rolls import ActionChoices, Plan, effect_name, has_consequence, plan_action
from princesses.rules.sheet import Sheet


def plan_reaching_out(sheet: Sheet, choices: ActionChoices, relation: Relation | None) -> Plan:
    against = free_time.social_effect(sheet.tier, relation.faction.tier, relation.level) if relation else None
    return plan_action(sheet, choices, "free_time", "improve_relations", against=against)


@dataclass(frozen=True)
class Preview:
    """What a player sees before she rolls."""

    plan: Plan
    sheet: Sheet | None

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
        modifiers = self.plan.modifiers
        return [
            (offer, offer.id in modifiers.accepted) for offer in modifiers.offers(*self.plan.offer_targets)
        ]

    @property
    def reminders(self) -> list[Rule]:
        return self.plan.modifiers.reminders()

    @property
    def risks_a_scar(self) -> bool:
        return self.sheet is not None and self.sheet.would_scar(
            self.plan.stress.total + self.plan.most_stress
        )


def _percent(chance: Fraction) -> str:
    if 0 < chance < Fraction(1, 1000):
        return "<0.1%"
    return ">99.9%" if Fraction(999, 1000) < chance < 1 else f"{float(chance):.1%}"


@dataclass(frozen=True)
class FollowUp:
    roll: Roll
    can_resist: bool

    @property
    def can_tick(self) -> bool:
        return self.roll.kind in ("action", "fortune")


def follow_ups(viewer: Member, entries: list[ShownEntry]) -> list[tuple[ShownEntry, FollowUp | None]]:
    """Each entry, with what the viewer can still do about its roll."""
    refs = {entry.ref: entry.about("roll") for entry in entries if not entry.undone}
    found = {}
    if viewer.plays and any(refs.values()):
        for roll in visible(viewer, Roll).filter(ref__in=refs.values()).select_related("princess"):
            is_hers = roll.princess is not None and roll.princess.is_open_to(viewer)
            is_open = bool(roll.position) and has_consequence(roll.result.outcome) and not roll.resisted
            found[roll.ref] = FollowUp(roll, is_hers and is_open)
    return [(entry, found.get(refs.get(entry.ref, ""))) for entry in entries]
