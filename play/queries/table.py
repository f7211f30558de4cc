from dataclasses import dataclass
from functools import cached_property

from django.db.models import prefetch_related_objects

from campaigns.access import visible
from campaigns.models import Member
from campaigns.queries import ShownEntry, chronicle
from campaigns.rules.sums import Sum
from factions.queries import enemies
from kingdoms.models import Kingdom
from play.models import Trouble
from play.queries import affairs
from princesses.queries import Card, cards

LOG_LENGTH = 12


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
    def log(self) -> list[ShownEntry]:
        return chronicle(self.viewer, LOG_LENGTH)

    @cached_property
    def now(self) -> affairs.Now | None:
        affair = self.kingdom and affairs.current_affair(self.kingdom)
        return affairs.now(affair, self.kingdom) if affair and self.kingdom else None

    @cached_property
    def troubles(self) -> list[Trouble]:
        return list(visible(self.viewer, Trouble).filter(kingdom=self.kingdom, is_open=True))

    def budgets(self) -> list[tuple[Card, Sum]]:
        if self.now is None or self.kingdom is None:
            return []
        affair, at_war = self.now.affair, bool(enemies(self.kingdom))
        prefetch_related_objects([affair], "free_time")
        return [(card, affairs.budget(affair, card.princess.pk, card.sheet, at_war)) for card in self.cards]

    def reflections(self) -> list[tuple[Card, bool, str]]:
        """Whether each princess has chosen, and what, if the viewer may know yet."""
        if self.now is None:
            return []
        chosen = {each.princess_id: each.track for each in self.now.affair.reflections.all()}
        known = {card.princess.pk for card in self.cards if card.can_edit or self.now.is_applied}
        return [
            (
                card,
                card.princess.pk in chosen,
                chosen.get(card.princess.pk, "") if card.princess.pk in known else "",
            )
            for card in self.cards
        ]
