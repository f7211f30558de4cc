"""What the table shows of Free Time."""

from dataclasses import dataclass
from functools import cached_property

from kingdoms.models import Kingdom, Subject
from play.free_time.queries.budgets import Budget, budgets, open_reports, subject_turns
from play.models import Report
from play.progress.queries.evening import current_affair
from princesses.queries import Card


@dataclass
class FreeTimePanel:
    kingdom: Kingdom
    cards: list[Card]

    @cached_property
    def budgets(self) -> list[tuple[Card, Budget]]:
        """Nobody has one before the kingdom's first affair."""
        affair = current_affair(self.kingdom)
        if affair is None:
            return []
        sheets = [(card.princess, card.sheet) for card in self.cards]
        return list(zip(self.cards, budgets(self.kingdom, affair, sheets), strict=True))

    @cached_property
    def subject_turns(self) -> list[tuple[Subject, bool]]:
        return subject_turns(self.kingdom)

    @cached_property
    def open_reports(self) -> list[Report]:
        return open_reports(self.kingdom)
