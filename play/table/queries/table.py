from dataclasses import dataclass
from functools import cached_property

from campaigns.access import visible
from campaigns.models import Member
from campaigns.queries import ShownClock, ShownEntry, chronicle, running_clocks
from catalogue.rules.conditions import Condition
from catalogue.rules.entries import Rule
from kingdoms.models import Kingdom
from kingdoms.queries.sheet import ShownStat, shown_stats
from play.affairs.queries import guest_kingdoms
from play.free_time.queries.discussions import Talk, talk
from play.free_time.queries.panel import FreeTimePanel
from play.models import Scene, Trouble
from play.rolls.queries.plans import scene_of
from play.rolls.queries.rolls import FollowUp, follow_ups
from play.rolls.queries.terms import terms_for
from play.rolls.queries.waiting import Waiting, open_proposals, waiting
from play.table.queries.latest_roll import LatestRoll
from play.table.queries.now import Now
from play.table.queries.panels import AffairPanel
from princesses.models import Princess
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

    @cached_property
    def seated(self) -> list[Card]:
        """With the guests of an affair that is under way."""
        panel = self.now.panel if self.now else None
        if not isinstance(panel, AffairPanel):
            return self.cards
        guests = []
        for kingdom in guest_kingdoms(panel.affair, panel.party):
            guests += [card for card in cards(self.viewer, kingdom) if card.princess in panel.party]
        if not guests:
            return self.cards
        return sorted([*self.cards, *guests], key=lambda card: not card.is_mine)

    @property
    def seated_with_terms(self) -> list[tuple[Card, str]]:
        """Each with the terms that her next roll starts from."""
        if self.scene is None:
            return []
        proposed = {each.princess_id: each for each in open_proposals(self.viewer)}
        return [(card, proposed.get(card.princess.pk, self.scene).in_words) for card in self.seated]

    @property
    def invites_new_princess(self) -> bool:
        """Whether the viewer is a player with no princess at this table."""
        if self.kingdom is None or self.viewer.is_gm or not self.viewer.plays:
            return False
        return not any(card.is_mine for card in self.seated)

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
    def latest_roll(self) -> LatestRoll | None:
        """The newest roll that is still in the log and has not been undone."""
        for entry, follow_up in self.follow_ups:
            if entry.roll_line and not entry.undone:
                return LatestRoll(entry, follow_up)
        return None

    @cached_property
    def stats(self) -> dict[str, ShownStat]:
        return shown_stats(self.kingdom) if self.kingdom else {}

    @cached_property
    def waiting(self) -> list[Waiting]:
        return waiting(self.viewer)

    @cached_property
    def free_time(self) -> FreeTimePanel | None:
        return FreeTimePanel(self.kingdom, self.cards) if self.kingdom else None

    @cached_property
    def talk(self) -> Talk | None:
        return talk(self.kingdom, self.cards) if self.kingdom else None

    @cached_property
    def now(self) -> Now | None:
        return Now(self.viewer, self.kingdom) if self.kingdom else None

    @property
    def now_topics(self) -> str:
        """Most ticks come in mid-affair, when the step shows no clock."""
        topics = "affairs kingdoms princesses factions scene tallies"
        if self.now is None or self.now.step == "affair":
            return topics
        return f"{topics} clocks"

    @cached_property
    def troubles(self) -> list[Trouble]:
        return list(visible(self.viewer, Trouble).filter(kingdom=self.kingdom, is_open=True))


def latest_roll(viewer: Member) -> LatestRoll | None:
    """For a page other than the table."""
    return Table(viewer, kingdom=None).latest_roll


def scene_terms(princess: Princess) -> str:
    """The position and effect that the princess rolls at, in words."""
    return terms_for(princess, "action").in_words
