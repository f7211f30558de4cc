from dataclasses import dataclass
from functools import cached_property

from campaigns.access import onlooker, visible
from campaigns.models import Member
from campaigns.queries import ShownClock, ShownEntry, chronicle, running_clocks
from campaigns.reads import read_once
from catalogue.rules.conditions import Condition
from catalogue.rules.entries import Rule
from catalogue.rules.modifiers import Offer
from catalogue.rules.targets import AT_ONCE
from kingdoms.models import Kingdom
from play.models import Scene, Trouble
from play.rolls.queries.plans import roll_sheet, scene_of
from play.rolls.queries.rolls import FollowUp, follow_ups
from play.table.queries.now import Now
from princesses.models import Princess, Trait
from princesses.queries import Card, cards

LOG_LENGTH = 12


def buttons_of(princess: Princess) -> list[tuple[Trait, Rule, list[Offer]]]:
    """Her entries that are used by a button, each with its ways of being used."""
    modifiers, found = roll_sheet(princess, princess.kingdom).modifiers.when(Condition.USED), []
    for trait in {trait.rule: trait for trait in princess.traits.all()}.values():
        held = next(each for each in modifiers.held if each.rule.key == trait.rule and not each.lent)
        if any(Condition.USED in modifier.when for modifier in held.rule.modifiers):
            found.append((trait, held.rule, modifiers.only(held).offers(*AT_ONCE)))
    return found


@read_once
def _step_of(kingdom: Kingdom) -> str:
    return Now(onlooker(kingdom.campaign), kingdom).step


@dataclass
class Table:
    """What the table page shows. Each part is read only if a stale region asks for it."""

    viewer: Member
    kingdom: Kingdom | None

    @cached_property
    def cards(self) -> list[Card]:
        return cards(self.viewer, self.kingdom) if self.kingdom else []

    @cached_property
    def seated(self) -> list[Card]:
        """With the guests of an affair that is under way."""
        if not (self.now and self.now.step == "affair" and self.now.guest_kingdoms):
            return self.cards
        guests = [card for each in self.now.guest_kingdoms for card in cards(self.viewer, each)]
        return sorted(
            [*self.cards, *(c for c in guests if c.princess in self.now.party)], key=lambda c: not c.is_mine
        )

    @property
    def has_own_princess(self) -> bool:
        return any(card.is_mine for card in self.seated)

    @cached_property
    def scene(self) -> Scene | None:
        return scene_of(self.kingdom.pk) if self.kingdom else None

    @property
    def scene_reminders(self) -> list[tuple[Card, Rule]]:
        return [
            (card, rule)
            for card in self.seated
            for rule in card.sheet.modifiers.when(Condition.SCENE).reminders()
        ]

    @cached_property
    def clocks(self) -> list[ShownClock]:
        return running_clocks(self.viewer)

    @cached_property
    def log(self) -> list[ShownEntry]:
        return chronicle(self.viewer, LOG_LENGTH)

    @cached_property
    def follow_ups(self) -> list[tuple[ShownEntry, FollowUp | None]]:
        return follow_ups(self.viewer, self.log)

    @cached_property
    def now(self) -> Now | None:
        return Now(self.viewer, self.kingdom) if self.kingdom else None

    @property
    def now_topics(self) -> str:
        """Most ticks come in mid-affair, when the step shows no clock."""
        shows_clocks = self.kingdom is not None and _step_of(self.kingdom) != "affair"
        return "affairs kingdoms princesses factions campaign scene tallies" + " clocks" * shows_clocks

    @cached_property
    def troubles(self) -> list[Trouble]:
        return list(visible(self.viewer, Trouble).filter(kingdom=self.kingdom, is_open=True))
