"""The scene as the table shows it: its terms, its clocks, and what a roll may have brought."""

from dataclasses import dataclass
from functools import cached_property

from campaigns.models import Clock, JournalEntry, Member
from campaigns.models.journal import entry_called
from campaigns.queries import ShownClock, running_clocks
from campaigns.rules.sums import Sum
from catalogue.rules.actions import ATTRIBUTE_OF
from kingdoms.models import Kingdom
from play.affairs.queries import clocks_of
from play.models import Affair, Roll, Scene
from play.rolls.queries.plans import scene_in
from play.rolls.queries.waiting import position_of_next_consequence
from play.rolls.rules.rolls import EFFECTS, POSITIONS, effect_level
from play.rolls.rules.suggestions import Situation, Suggestion, suggestions


@dataclass(frozen=True)
class EffectChip:
    """It is named for the Effect that a roll would really have."""

    label: str
    value: int
    """What the GM must set to reach it."""
    is_current: bool

    @property
    def is_in_reach(self) -> bool:
        return self.value in EFFECTS


def _with_its_secrecy(clock: ShownClock) -> str:
    return f"{clock.name} (secret)" if clock.visibility == "secret" else clock.name


@dataclass
class ScenePanel:
    viewer: Member
    kingdom: Kingdom | None
    affair: Affair | None
    """The one that is under way, if any."""

    positions = POSITIONS

    @property
    def affair_ref(self) -> str:
        return self.affair.ref if self.affair else ""

    @cached_property
    def scene(self) -> Scene:
        if self.kingdom is None:
            return Scene()
        return scene_in(self.kingdom)

    def _if_seen(self, ref: str) -> JournalEntry | None:
        entry = entry_called(self.viewer, ref)
        return entry if entry and self.viewer.sees(entry.audience) else None

    @cached_property
    def person(self) -> JournalEntry | None:
        """Who the threat is."""
        return self._if_seen(self.scene.person)

    @cached_property
    def place(self) -> JournalEntry | None:
        return self._if_seen(self.scene.place)

    @cached_property
    def effect_shift(self) -> Sum:
        return self.scene.effect_shift()

    @property
    def effect_chips(self) -> list[EffectChip]:
        shift = self.effect_shift.total
        current = effect_level(self.scene.effect + shift)
        chips = []
        for level, name in (EFFECTS | {0: "None"}).items():
            if level == current:
                chips.append(EffectChip(name, self.scene.effect, is_current=True))
            # Nobody chooses Negative, so it shows only while it holds.
            elif level >= 0:
                chips.append(EffectChip(name, level - shift, is_current=False))
        return chips

    @cached_property
    def _running(self) -> list[ShownClock]:
        return running_clocks(self.viewer)

    @cached_property
    def clocks(self) -> list[ShownClock]:
        """The affair's own, or between affairs all of them."""
        if self.affair is None:
            return self._running
        own = set(clocks_of(self.affair).values_list("ref", flat=True))
        return [clock for clock in self._running if clock.ref in own]

    @cached_property
    def long_running_clocks(self) -> list[ShownClock]:
        return [clock for clock in self._running if clock not in self.clocks]

    def suggestions_after(self, roll: Roll) -> list[Suggestion]:
        hostile = [clock for clock in self.clocks if clock.kind == Clock.Kind.HOSTILE]
        dangers = [
            clock for clock in hostile if clock.filled != clock.segments and clock.ref not in roll.clocks
        ]
        # Those that the players can see come first.
        dangers.sort(key=lambda clock: clock.visibility == "secret")
        situation = Situation(
            position=position_of_next_consequence(roll),
            attribute=ATTRIBUTE_OF.get(roll.choices.get("action", ""), "prowess"),
            threat=self.scene.threat,
            in_the_wilds=self.scene.in_the_wilds,
            dangers=[(clock.ref, _with_its_secrecy(clock)) for clock in dangers],
        )
        return suggestions(situation, variant=sum(roll.faces) + roll.consequences_met)
