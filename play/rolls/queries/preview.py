"""What a player sees before rolling."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any

from campaigns.rules.sums import Reason, counted
from catalogue.rules.entries import Rule
from catalogue.rules.modifiers import Offer
from dice.service import dice_in
from play.models import Aid, Proposal
from play.rolls.rules.meanings import Meaning
from play.rolls.rules.odds import Chance, chances_of
from play.rolls.rules.rolls import Plan, effect_name
from princesses.rules.sheet import Sheet


@dataclass(frozen=True)
class WayOut:
    """A choice in the roll's own form that would raise its Effect."""

    label: str
    field: str
    value: str


@dataclass(frozen=True)
class Preview:
    plan: Plan
    choices: Any
    meaning: Meaning
    sheet: Sheet | None = None
    bargains: Sequence[tuple[Aid, bool]] = ()
    kept: Sequence[str] = ()
    """The offers that an amended roll took."""
    proposal: Proposal | None = None
    ways_out: Sequence[WayOut] = ()

    @property
    def pool_in_words(self) -> str:
        """Such as "Flash: 2 dice"."""
        pool = self.plan.pool
        source = pool.reasons[0].label if pool.reasons else ""
        words = f"{source}: {counted(dice_in(pool.total), 'die', 'dice')}"
        return f"{words}, lowest counts" if pool.total < 1 else words

    @property
    def effect(self) -> str:
        return "" if self.plan.effect is None else effect_name(self.plan.effect.total)

    @property
    def is_in_vain(self) -> bool:
        return self.plan.is_rolled and self.plan.effect is not None and self.plan.effect.total <= 0

    @property
    def effect_lost_to(self) -> list[Reason]:
        return [reason for reason in self.plan.effect or () if reason.amount < 0]

    @cached_property
    def chances(self) -> list[Chance]:
        return chances_of(self.meaning, self.plan, self.choices, self.sheet or Sheet({}))

    @property
    def likeliest(self) -> Chance | None:
        """None if two results are as likely as each other."""
        best, *others = sorted(self.chances, key=lambda each: each.chance, reverse=True)
        return None if others and others[0].chance == best.chance else best

    @property
    def offers(self) -> list[tuple[Offer, bool]]:
        return [(offer, offer.id in self.plan.modifiers.accepted) for offer in self.plan.offers]

    @property
    def lapsed_offers(self) -> list[str]:
        """Those that an amended roll took and that have no tick-box now. It keeps them all the same."""
        shown = {offer.id for offer in self.plan.offers}
        return [each for each in self.kept if each not in shown]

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
