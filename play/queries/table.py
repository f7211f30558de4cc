from dataclasses import dataclass
from functools import cached_property

from campaigns.access import visible
from campaigns.models import Member
from campaigns.queries import ShownEntry, chronicle
from catalogue.rules.entries import Rule
from catalogue.rules.modifiers import Offer
from catalogue.rules.targets import AT_ONCE
from kingdoms.models import Kingdom
from play.models import Scene, Trouble
from play.queries import affairs
from play.queries.plans import roll_sheet, scene_of
from princesses.models import Princess, Trait
from princesses.queries import Card, cards

LOG_LENGTH = 12


def buttons_of(princess: Princess) -> list[tuple[Trait, Rule, list[Offer]]]:
    """Her entries that are used by a button, each with its ways of being used."""
    modifiers, found = roll_sheet(princess, princess.kingdom).modifiers.when("used"), []
    for trait in {trait.rule: trait for trait in princess.traits.all()}.values():
        held = next(each for each in modifiers.held if each.rule.key == trait.rule and not each.lent)
        if any("used" in modifier.when for modifier in held.rule.modifiers):
            found.append((trait, held.rule, modifiers.only(held).offers(*AT_ONCE)))
    return found


@dataclass
class Table:
    """What the table page shows. Each part is read only if a stale region asks for it."""

    viewer: Member
    kingdom: Kingdom | None

    @cached_property
    def cards(self) -> list[Card]:
        return cards(self.viewer, self.kingdom) if self.kingdom else []

    @property
    def has_own_princess(self) -> bool:
        return any(card.is_mine for card in self.cards)

    @cached_property
    def scene(self) -> Scene | None:
        return scene_of(self.kingdom.pk) if self.kingdom else None

    @property
    def scene_reminders(self) -> list[tuple[Card, Rule]]:
        return [
            (card, rule) for card in self.cards for rule in card.sheet.modifiers.when("scene").reminders()
        ]

    @cached_property
    def log(self) -> list[ShownEntry]:
        return chronicle(self.viewer, LOG_LENGTH)

    @cached_property
    def now(self) -> affairs.Now | None:
        affair = self.kingdom and affairs.current_affair(self.kingdom)
        return affairs.now(affair, self.kingdom) if affair and self.kingdom else None

    @cached_property
    def troubles(self) -> list[Trouble]:
        return list(visible(self.viewer, Trouble).filter(kingdom=self.kingdom, is_open=True))
