from dataclasses import dataclass
from functools import cached_property

from campaigns.access import visible
from campaigns.models import Member
from campaigns.notes.rendering import topics_for
from campaigns.queries import ChronicleFilter, LogRow, ShownClock, ShownEntry, chronicle
from campaigns.showing.queries import Showing, showing
from campaigns.web.paths import path_of
from catalogue.rules.conditions import Condition
from catalogue.rules.entries import Rule
from factions.queries import full_clocks
from kingdoms.models import Kingdom
from kingdoms.queries.sheet import ShownStat, shown_stats
from play.affairs.queries import guest_kingdoms
from play.free_time.queries.discussions import Talk, talk
from play.free_time.queries.panel import FreeTimePanel
from play.models import Roll, Trouble
from play.prep.pages import AtHand, at_hand
from play.rolls.queries.rolls import FollowUp, follow_ups
from play.rolls.queries.terms import terms_for
from play.rolls.queries.waiting import Waiting, open_proposals, waiting
from play.rolls.rules.suggestions import Suggestion
from play.story.previously import Previously
from play.table.queries.first_evening import FirstEvening
from play.table.queries.latest_roll import LatestRoll
from play.table.queries.now import Now
from play.table.queries.panels import AffairPanel
from play.table.queries.scene import ScenePanel
from play.week.pages import Week
from princesses.models import Princess
from princesses.queries import Card, cards

LOG_LENGTH = 12
SUGGESTED_ROLLS = 3
"""An older consequence was most likely settled aloud."""


@dataclass(frozen=True)
class Suggested:
    roll: Roll
    url: str
    """Of the form that names a consequence of it."""
    choices: list[Suggestion]


@dataclass
class Table:
    """What the table page shows. Each part is read only if a stale region asks for it."""

    viewer: Member
    kingdom: Kingdom | None
    is_the_only_kingdom: bool = False
    has_open_folds: bool = True

    @cached_property
    def previously(self) -> Previously:
        return Previously(self.viewer, newest=lambda: self.log)

    @cached_property
    def week(self) -> Week:
        return Week(self.viewer, self.now.affair if self.now and self.is_the_only_kingdom else None)

    @cached_property
    def first_evening(self) -> FirstEvening:
        return FirstEvening(self.viewer, self.kingdom, self.now)

    @cached_property
    def cards(self) -> list[Card]:
        return cards(self.viewer, self.kingdom, folded=not self.has_open_folds) if self.kingdom else []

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

    @cached_property
    def _seated_with_terms(self) -> list[tuple[Card, str]]:
        """Each with the terms that her next roll starts from."""
        proposed = {each.princess_id: each for each in open_proposals(self.viewer)}
        found = []
        for card in self.seated:
            terms = proposed.get(card.princess.pk, self.scene_panel.scene)
            found.append((card, terms.in_words_at(card.princess.kingdom.tier)))
        return found

    def _has_a_full_card(self, card: Card) -> bool:
        return card.is_mine and not self.viewer.is_gm

    @property
    def own_cards(self) -> list[tuple[Card, str]]:
        return [pair for pair in self._seated_with_terms if self._has_a_full_card(pair[0])]

    @property
    def other_cards(self) -> list[tuple[Card, str]]:
        return [pair for pair in self._seated_with_terms if not self._has_a_full_card(pair[0])]

    @property
    def invites_new_princess(self) -> bool:
        """Whether the viewer is a player with no princess at this table."""
        if self.kingdom is None or self.viewer.is_gm or not self.viewer.plays:
            return False
        return not any(card.is_mine for card in self.seated)

    @property
    def shows_scene(self) -> bool:
        return self.now is not None and self.now.shows_scene

    @cached_property
    def scene_panel(self) -> ScenePanel:
        affair = self.now.affair if self.now and self.now.step == "affair" else None
        return ScenePanel(self.viewer, self.kingdom, affair)

    @cached_property
    def at_hand(self) -> AtHand | None:
        """What a GM prepared for the affair that is under way."""
        return at_hand(self.viewer, self.scene_panel.affair)

    @property
    def at_hand_topics(self) -> str:
        return AtHand.topics(self.has_open_folds) if self.viewer.is_gm else ""

    @property
    def new_clock_url(self) -> str:
        affair = self.scene_panel.affair
        slug = self.viewer.campaign.slug
        return path_of("affair_clock", slug, affair.ref) if affair else path_of("new_clock", slug)

    @cached_property
    def suggested(self) -> Suggested | None:
        """For a GM: the newest of the last few rolls that has a consequence which nobody has named."""
        if not (self.viewer.is_gm and self.shows_scene):
            return None
        rolled = [each for _, each in self.follow_ups if isinstance(each, FollowUp) and each.roll.position]
        latest = next((each for each in rolled[:SUGGESTED_ROLLS] if each.can_resist), None)
        if latest is None:
            return None
        roll = latest.roll
        if roll.princess is None or not self._is_seated(roll.princess):
            return None
        path = path_of("name_consequence", self.viewer.campaign.slug, roll.princess.ref)
        return Suggested(roll, f"{path}?roll={roll.ref}", self.scene_panel.suggestions_after(roll))

    def _is_seated(self, princess: Princess) -> bool:
        """At a GM's table. Only a guest takes a query."""
        if self.kingdom and princess.kingdom_id == self.kingdom.pk:
            return not princess.retirement
        return any(card.princess == princess for card in self.seated)

    @cached_property
    def showing(self) -> Showing | None:
        return showing(self.viewer)

    @cached_property
    def scene_reminders(self) -> list[tuple[Card, Rule]]:
        return [
            (card, rule)
            for card in self.seated
            for rule in card.sheet.modifiers.when(Condition.SCENE).reminders()
        ]

    @cached_property
    def log(self) -> list[ShownEntry]:
        return chronicle(self.viewer, LOG_LENGTH, only=ChronicleFilter(skips_quiet=True))

    @cached_property
    def follow_ups(self) -> list[LogRow]:
        return follow_ups(self.viewer, self.log)

    @cached_property
    def latest_roll(self) -> LatestRoll | None:
        """The newest roll that is still in the log and has not been undone."""
        return _newest_roll(self.follow_ups)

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
        topics = "affairs kingdoms princesses factions scene tallies journal prep"
        if self.now is None:
            return topics
        if self.now.step == "affair":
            notes = self.now.affair.notes if self.now.affair and self.viewer.is_gm else ""
            return f"{topics} {topics_for(notes)}"
        return f"{topics} clocks"

    @cached_property
    def full_clocks(self) -> list[ShownClock]:
        return full_clocks(self.viewer)

    @cached_property
    def troubles(self) -> list[Trouble]:
        return list(visible(self.viewer, Trouble).filter(kingdom=self.kingdom, is_open=True))


def _stands_as_a_roll(entry: ShownEntry) -> bool:
    return entry.roll_line is not None and not entry.undone


def _newest_roll(rows: list[LogRow]) -> LatestRoll | None:
    return next((LatestRoll(*row) for row in rows if _stands_as_a_roll(row[0])), None)


def latest_roll(viewer: Member) -> LatestRoll | None:
    """For a page other than the table, which needs no other roll's follow-up."""
    rolls = [entry for entry in Table(viewer, kingdom=None).log if _stands_as_a_roll(entry)]
    return _newest_roll(follow_ups(viewer, rolls[:1]))


def scene_terms(princess: Princess) -> str:
    """The position and effect that the princess rolls at, in words."""
    return terms_for(princess, "action").in_words_at(princess.kingdom.tier)
