"""What the table shows of a founding."""

from collections import defaultdict
from dataclasses import dataclass
from functools import cached_property

from campaigns.models import Member, Role
from campaigns.safety.queries import SafetyPage
from kingdoms.models import Ballot, Idea
from kingdoms.rules.founding import ALL_STEPS, START
from kingdoms.scenery.picture import Picture
from kingdoms.scenery.queries import present_picture
from play.founding.queries import answer, asset_of, can_be_corrected, relation_named, subjects_of
from play.founding.rules import NEIGHBOURS, TONE, TONES, Question
from play.founding.together.asking import Asking, Option

NO_KINGDOM = "new"
"""In a URL, in place of a kingdom's ref."""


@dataclass(frozen=True)
class Card:
    option: Option
    voters: list[Member]
    is_mine: bool


@dataclass(frozen=True)
class Settled:
    label: str
    words: str
    step: str = ""
    """Set for a step that was taken, which its form corrects."""
    question: str = ""
    """Set for a question of the present step, which can be asked again."""


class FoundingScene(Asking):
    topics = "founding safety kingdoms factions clocks journal"

    @property
    def ref(self) -> str:
        return self.kingdom_ref or NO_KINGDOM

    @cached_property
    def question(self) -> Question | None:
        return self.present()

    @property
    def progress(self) -> str:
        return f"Step {list(ALL_STEPS).index(self.step) + 1} of {len(ALL_STEPS)}"

    @cached_property
    def cards(self) -> list[Card]:
        """Votes never reorder them, since a card must not move from under a finger."""
        if self.question is None:
            return []
        voters = defaultdict(list)
        ballots = self.rows(Ballot, self.question.slug).filter(voter__removed_at=None)
        for ballot in ballots.exclude(voter__role=Role.WATCHER).select_related("voter"):
            voters[ballot.value].append(ballot.voter)
        return [
            Card(option, voters[option.value], self.viewer in voters[option.value])
            for option in self.options(self.question)
        ]

    @property
    def tally(self) -> list[Card]:
        return sorted((card for card in self.cards if card.voters), key=lambda card: -len(card.voters))

    @cached_property
    def tones(self) -> list[Idea]:
        return list(self.rows(Idea, TONE))

    @property
    def tones_to_offer(self) -> list[str]:
        wished = {idea.value for idea in self.tones}
        return [tone for tone in TONES if tone not in wished]

    @property
    def safety(self) -> SafetyPage:
        return SafetyPage(self.viewer)

    @cached_property
    def picture(self) -> Picture | None:
        return present_picture(self.viewer, self.kingdom) if self.kingdom else None

    @cached_property
    def settled(self) -> list[Settled]:
        found = []
        for step, label in ALL_STEPS.items():
            if self.kingdom and can_be_corrected(self.kingdom, step):
                words = ", ".join(filter(None, self._made_by(step)))
                found.append(Settled(label, words or "Skipped", step=step))
        for question in self.questions():
            if question.slug in self.decided:
                words = self.name_of(question, self.decided[question.slug])
                if question.slug == TONE:
                    words = ", ".join(idea.value for idea in self.tones)
                found.append(Settled(question.label, words or "Skipped", question=question.slug))
        return found

    def _made_by(self, step: str) -> list[str]:
        kingdom = self.kingdom
        assert kingdom is not None
        if step == START:
            patron = answer(kingdom, START, "patron")
            backing = f"backed by {self.book[patron].name}" if patron else ""
            return [kingdom.name, self.book[kingdom.focus].name, backing]
        if step == "home":
            return [kingdom.drawn_terrain.label, kingdom.castle]
        if step == "neighbours":
            return [str(relation_named(kingdom, answer(kingdom, step, part)) or "") for part in NEIGHBOURS]
        if step == "subjects":
            return [str(subjects_of(kingdom) or "")]
        asset = asset_of(kingdom, step)
        return [self.book[asset.rule].name] if asset else []
