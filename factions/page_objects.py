"""What this app's pages show. Each part is read only if a stale region asks for it."""

from dataclasses import dataclass
from functools import cached_property

from campaigns.gallery.queries import portraits
from campaigns.journal import links
from campaigns.maps.queries import pins_of
from campaigns.models import CampaignRow, Entry, JournalEntry, Member, Pin
from campaigns.notes.queries import GmPartPanel
from campaigns.notes.rendering import render_notes, topics_for
from campaigns.queries import ShownClock
from campaigns.rules.lines import Line
from campaigns.rules.text import fold_name
from campaigns.world.ties.queries import TiesOf
from catalogue.queries import book_of
from catalogue.rules.entries import Rule
from factions import queries
from factions.models import Faction, Relation, Stance
from factions.queries import ShownMeasure
from factions.rumours import latest_rumours
from factions.story.appearances import Appearance, appearances
from factions.story.history import Shift, relations_with_history
from kingdoms.models import Kingdom

APPEARANCES_AT_FIRST = 8
APPEARANCES_PER_PAGE = 60


@dataclass
class Board:
    """What the Factions page shows of one kingdom."""

    viewer: Member
    kingdom: Kingdom

    @cached_property
    def _relations(self) -> list[Relation]:
        return queries.relations(self.kingdom)

    @cached_property
    def relations(self) -> list[tuple[Relation, str]]:
        """Each with the address of its portrait, if it is with a person who has one."""
        people = [relation.faction.person for relation in self._relations if relation.faction.person]
        faces = portraits(self.viewer, people)
        return [(relation, faces.get(relation.faction.person_id or 0, "")) for relation in self._relations]

    @cached_property
    def others(self) -> list[Faction]:
        """Those in the story that are not on this board."""
        met = [relation.faction_id for relation in self._relations]
        others = queries.factions(self.viewer).exclude(pk__in=met).exclude(realm=self.kingdom)
        return sorted(others, key=lambda faction: fold_name(str(faction)))

    @cached_property
    def big_picture(self) -> list[tuple[ShownClock, list[Stance]]]:
        return queries.big_picture(self.viewer)

    @cached_property
    def rumours(self) -> list[Line]:
        return latest_rumours(self.viewer)

    @cached_property
    def full_clocks(self) -> list[ShownClock]:
        return queries.full_clocks(self.viewer)

    @cached_property
    def measures(self) -> list[ShownMeasure]:
        return queries.measures(self.viewer, self.kingdom)


@dataclass
class AppearancesPage:
    viewer: Member
    faction: Faction
    before: Entry | None = None
    """The page holds the entries that are older than this one."""
    size: int = APPEARANCES_PER_PAGE

    @cached_property
    def _found(self) -> list[Appearance]:
        # One more than fits, which tells whether there is an older page.
        return appearances(self.viewer, self.faction, self.size + 1, self.before)

    @property
    def entries(self) -> list[Appearance]:
        return self._found[: self.size]

    @property
    def older_page_ref(self) -> str:
        """The reference of this page's last entry, if any is older."""
        return self.entries[-1].ref if len(self._found) > self.size else ""


@dataclass
class FactionPage:
    viewer: Member
    faction: Faction

    @property
    def topics(self) -> str:
        """A clock, a tie or a member decides whether it is secret, and a kingdom or a person may name it."""
        return f"factions kingdoms journal clocks ties {topics_for(self.faction.notes)}"

    @cached_property
    def entry(self) -> Rule | None:
        """The catalogue's, if it comes from there."""
        return book_of(self.viewer.campaign)[self.faction.rule] if self.faction.rule else None

    @cached_property
    def notes_as_html(self) -> str:
        return render_notes(self.viewer, self.faction.notes)

    @cached_property
    def portrait(self) -> str:
        person = self.faction.person
        return portraits(self.viewer, [person]).get(person.pk, "") if person else ""

    @cached_property
    def gm_part(self) -> GmPartPanel:
        return GmPartPanel(self.viewer, self.faction)

    @cached_property
    def relations(self) -> list[tuple[Relation, list[Shift]]]:
        return relations_with_history(self.viewer, self.faction)

    @cached_property
    def members(self) -> list[tuple[JournalEntry, str]]:
        """Each with the address of her portrait, if she has one."""
        people = queries.members_of(self.viewer, self.faction)
        faces = portraits(self.viewer, people)
        return [(person, faces.get(person.pk, "")) for person in people]

    @cached_property
    def stances(self) -> list[tuple[ShownClock, Stance]]:
        return queries.stances_of(self.viewer, self.faction)

    @cached_property
    def measures(self) -> list[ShownMeasure]:
        return queries.measures_by(self.viewer, self.faction)

    @property
    def subject(self) -> CampaignRow:
        """What its ties and pins name. A contact's are those of her person."""
        return self.faction.person or self.faction

    @cached_property
    def ties(self) -> TiesOf:
        return TiesOf(self.viewer, self.subject)

    @cached_property
    def pins(self) -> list[Pin]:
        return pins_of(self.viewer, self.subject)

    @property
    def can_add_member(self) -> bool:
        return self.viewer.plays and not self.faction.person_id

    @cached_property
    def appeared(self) -> AppearancesPage:
        return AppearancesPage(self.viewer, self.faction, size=APPEARANCES_AT_FIRST)

    @property
    def mention_topics(self) -> str:
        return links.mention_topics()

    @cached_property
    def mentions(self) -> list[links.Mention]:
        found = links.mentions(self.viewer, self.faction)
        if self.faction.person:
            found += [each for each in links.mentions(self.viewer, self.faction.person) if each not in found]
        return [each for each in found if each.url != self.faction.get_absolute_url()]
