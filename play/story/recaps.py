"""One game session's recap."""

from collections import Counter
from dataclasses import dataclass
from datetime import datetime
from functools import cached_property

from campaigns.access import visible
from campaigns.models import Entry, Member
from campaigns.notes.rendering import render_notes, topics_for
from dice.service import Outcome
from kingdoms.models import Kingdom
from kingdoms.queries.kingdoms import kingdoms
from play.game_sessions.queries.faction_names import FactionNames
from play.game_sessions.queries.standing import changes_between, standing_of
from play.models import Recap, Roll, Sitting
from play.story.reading import TOPICS, Annals
from play.story.rules.beats import Sentence
from play.story.rules.telling import in_brief, in_paragraphs


@dataclass
class ShownRecap:
    """As one viewer may read it. Recaps that share their annals share their queries."""

    annals: Annals
    number: int

    @property
    def viewer(self) -> Member:
        return self.annals.viewer

    @property
    def is_current(self) -> bool:
        return self.number == self.viewer.campaign.game_session

    @cached_property
    def recap(self) -> Recap:
        """An unsaved one, until somebody writes a title or an account."""
        return self.annals.written.get(self.number) or Recap(game_session=self.number)

    @property
    def title(self) -> str:
        """Empty if it had no affair, and the group has given it none."""
        return self.annals.titles.get(self.number, "")

    @property
    def heading(self) -> str:
        return self.title or f"Game session {self.number}"

    @property
    def date(self) -> datetime | None:
        return self.annals.dates.get(self.number)

    @property
    def topics(self) -> str:
        return f"{TOPICS} clocks kingdoms factions {topics_for(self.recap.account)}"

    @property
    def account_as_html(self) -> str:
        return render_notes(self.viewer, self.recap.account)

    @cached_property
    def paragraphs(self) -> list[list[Sentence]]:
        return in_paragraphs(self.annals.kept(self.number))

    @property
    def prose(self) -> list[str]:
        """Each paragraph as plain text."""
        return [" ".join(sentence.text for sentence in paragraph) for paragraph in self.paragraphs]

    @cached_property
    def brief(self) -> str:
        return " ".join(sentence.text for sentence in in_brief(self.annals.kept(self.number)))

    @property
    def lines(self) -> list[tuple[Sentence, bool]]:
        """Every sentence, and whether it is dropped."""
        sentences = self.annals.sentences[self.number]
        return [(each, (each.entry, each.part) in self.annals.dropped) for each in sentences]

    @cached_property
    def rolls(self) -> list[tuple[Outcome, int]]:
        rolls = visible(self.viewer, Roll).filter(game_session=self.number).only("campaign", "pool", "faces")
        counted = Counter(roll.result.outcome for roll in rolls)
        return [(outcome, counted[outcome]) for outcome in Outcome if counted[outcome]]

    @cached_property
    def kingdoms(self) -> list[tuple[Kingdom, list[str], list[str]]]:
        """Each with what changed, and what was left open."""
        previous = self.number - 1
        sessions = visible(self.viewer, Sitting).filter(game_session__in=(previous, self.number))
        closings = {(each.kingdom_id, each.game_session): each.closing for each in sessions}
        factions = FactionNames(self.viewer.campaign)
        found = []
        for kingdom in kingdoms(self.viewer):
            before = closings.get((kingdom.pk, previous), {})
            after = standing_of(kingdom) if self.is_current else closings.get((kingdom.pk, self.number))
            if after:
                found.append((kingdom, changes_between(before, after, factions), after["open"]))
        return found


def recap_of(viewer: Member, number: int) -> ShownRecap:
    return ShownRecap(Annals(viewer, [number]), number)


def all_recaps(viewer: Member) -> list[ShownRecap]:
    """Oldest first. A group that moved in from paper has nothing to tell of its first game sessions."""
    told_of = {viewer.campaign.game_session}
    for rows in (visible(viewer, Entry), visible(viewer, Recap)):
        told_of.update(rows.order_by().values_list("game_session", flat=True).distinct())
    annals = Annals(viewer, sorted(told_of))
    return [ShownRecap(annals, number) for number in annals.numbers]
