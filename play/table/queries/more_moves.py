"""What a princess can do besides the rolls on her card."""

from dataclasses import dataclass
from functools import cached_property

from catalogue.rules.conditions import Condition
from catalogue.rules.entries import Rule
from catalogue.rules.modifiers import Modifiers, Offer
from catalogue.rules.targets import AT_ONCE
from play.free_time.queries.budgets import Budget, budget_of
from play.rolls.queries.plans import roll_sheet
from play.rolls.rules.resistance import attributes_that_regain_spark
from princesses.models import Princess, Trait
from princesses.queries import companions_in_play
from princesses.rules.companions import can_turn_to_gem


@dataclass(frozen=True)
class UsableTrait:
    """An entry that is used by a button, with its ways of being used."""

    trait: Trait
    entry: Rule
    offers: list[Offer]


@dataclass
class MoreMoves:
    princess: Princess

    @cached_property
    def _modifiers(self) -> Modifiers:
        return roll_sheet(self.princess, self.princess.kingdom).modifiers

    @property
    def can_regain_spark(self) -> bool:
        return bool(attributes_that_regain_spark(self._modifiers))

    @property
    def usable_traits(self) -> list[UsableTrait]:
        modifiers = self._modifiers.when(Condition.USED)
        # An entry that she has taken twice still gets one button.
        traits = {trait.rule: trait for trait in self.princess.traits.all()}
        usable = []
        for key, trait in traits.items():
            held = next(each for each in modifiers.held if each.rule.key == key and not each.lent)
            if any(Condition.USED in modifier.when for modifier in held.rule.modifiers):
                usable.append(UsableTrait(trait, held.rule, modifiers.only(held).offers(*AT_ONCE)))
        return usable

    @property
    def fairies(self) -> list[Trait]:
        """Those who can still Set Up, which turns them into gems."""
        traits = self.princess.traits.all()
        return [trait for trait in traits if can_turn_to_gem(trait.rule) and not trait.is_gem]

    @property
    def companions(self) -> list[Trait]:
        return companions_in_play(self.princess)

    @property
    def has_subjects(self) -> bool:
        return self.princess.kingdom.subjects.exists()

    @property
    def budget(self) -> Budget | None:
        return budget_of(self.princess)
