"""The list of game sessions, a princess's thread, and the book."""

from dataclasses import dataclass
from functools import cached_property

from campaigns.access import visible
from campaigns.models import Member
from kingdoms.models import Kingdom
from kingdoms.queries.kingdoms import kingdoms
from play.models import Participant, Sitting
from play.story.absence import missed_by
from play.story.reading import TOPICS
from play.story.recaps import ShownRecap, all_recaps
from play.story.rules.beats import Sentence
from play.story.rules.telling import with_pronouns
from princesses.models import Princess


@dataclass(frozen=True)
class Chapter:
    recap: ShownRecap
    pictured: Kingdom | None
    """The first kingdom of which it is known how it stood then."""
    was_missed: bool


@dataclass
class Story:
    """It tells no recap until one is asked for its words, so a list of them stays quick."""

    viewer: Member

    topics = f"{TOPICS} kingdoms princesses"

    @cached_property
    def kingdoms(self) -> list[Kingdom]:
        return list(kingdoms(self.viewer))

    @cached_property
    def princesses(self) -> list[Princess]:
        return list(visible(self.viewer, Princess))

    @cached_property
    def chapters(self) -> list[Chapter]:
        closed = visible(self.viewer, Sitting).filter(closing__has_key="stats")
        known = set(closed.values_list("kingdom", "game_session"))
        missed = missed_by(self.viewer)
        chapters = []
        for recap in all_recaps(self.viewer):
            pictured = (
                each for each in self.kingdoms if recap.is_current or (each.pk, recap.number) in known
            )
            chapters.append(Chapter(recap, next(pictured, None), recap.number in missed))
        return chapters

    @cached_property
    def told_chapters(self) -> list[Chapter]:
        """Those with something to print."""
        return [each for each in self.chapters if each.recap.paragraphs or each.recap.recap.account]


@dataclass
class PrincessThread:
    """The sentences about one princess, and about the affairs that she went on."""

    viewer: Member
    princess: Princess

    topics = f"{TOPICS} princesses"

    @cached_property
    def passages(self) -> list[tuple[ShownRecap, list[Sentence]]]:
        outings = visible(self.viewer, Participant).filter(princess=self.princess)
        hers = {self.princess.ref, *outings.values_list("affair__ref", flat=True)}
        passages = []
        for recap in all_recaps(self.viewer):
            sentences = [each for each in recap.annals.kept(recap.number) if each.about & hers]
            if sentences:
                passages.append((recap, with_pronouns(sentences)))
        return passages
