"""What preparing a file would add to a campaign. The preview and the move read the same plan."""

from collections.abc import Collection
from dataclasses import dataclass
from functools import cached_property
from typing import Any

from campaigns.models import GmPart, JournalEntry
from campaigns.notes.rules import joined
from campaigns.rules.comments import split_comments
from campaigns.rules.markup import paragraphs
from campaigns.rules.text import fold_name
from campaigns.search_items import key_of
from catalogue.queries import book_of
from factions.models import Faction
from kingdoms.models import Kingdom
from play.ready.fitting import Fit
from play.ready.names import FreeNames, relinked
from play.ready.schema import AffairFile, Page, Person, amount_at


@dataclass(frozen=True)
class PlannedPage:
    kind: str
    page: Page
    name: str
    """In the journal."""
    namesake: JournalEntry | None = None
    """An entry of the same kind and name that is there already."""
    is_the_same: bool = False
    """Whether the namesake says just what the file does."""
    uses_namesake: bool = False

    @property
    def is_renamed(self) -> bool:
        return not self.uses_namesake and self.name != self.page.name


class Plan:
    """No entry that the journal has is ever changed. `use_mine` names those to use in place of the file's."""

    def __init__(self, kingdom: Kingdom, file: AffairFile, use_mine: Collection[str] = ()) -> None:
        self.kingdom = kingdom
        self.campaign = kingdom.campaign
        self.fit = Fit(kingdom)
        self.file = self.fit.file(file)
        self.use_mine = use_mine

    @cached_property
    def pages(self) -> list[PlannedPage]:
        # Public first, as a link would choose.
        journal = sorted(
            self.campaign.journalentry_set.defer("text", "links"), key=lambda each: each.is_secret
        )
        by_name: dict[str, JournalEntry] = {}
        for each in journal:
            by_name.setdefault(fold_name(each.name), each)
        free = FreeNames([*by_name, *(page.name for _, page in self.file.pages())])
        planned = []
        for kind, page in self.file.pages():
            entry = by_name.get(fold_name(page.name))
            if entry is None:
                planned.append(PlannedPage(kind, page, page.name))
            elif entry.kind != kind:
                planned.append(PlannedPage(kind, page, free.take(page.name)))
            else:
                is_the_same = self._says_the_same(entry, page)
                is_used = is_the_same or page.name in self.use_mine
                name = entry.name if is_used else free.take(page.name)
                planned.append(PlannedPage(kind, page, name, entry, is_the_same, is_used))
        return planned

    def _says_the_same(self, entry: JournalEntry, page: Page) -> bool:
        text, comments = split_comments(page.text)
        if entry.text.strip() != text or entry.pictures.count() != len(page.pictures):
            return False
        if any(getattr(entry, name) != value for name, value in self.facts_of(page).items()):
            return False
        part = GmPart.objects.filter(campaign=self.campaign, key=key_of(entry)).first()
        # Its comments went to the GM-only part.
        return set(paragraphs(part.text if part else "")) == set(paragraphs(joined(page.gm_text, *comments)))

    def facts_of(self, page: Page) -> dict[str, Any]:
        """An entry's plain fields."""
        facts: dict[str, Any] = {"tags": list(page.tags), "aliases": list(page.aliases)}
        if isinstance(page, Person):
            facts["epithet"] = page.title
            facts["wants"] = page.wants
            facts["tier"] = amount_at(page.tier, self.kingdom.tier)
            facts["scale"] = page.scale
        return facts

    @cached_property
    def _renamed(self) -> dict[str, str]:
        return {fold_name(each.page.name): each.name for each in self.pages if each.is_renamed}

    def text(self, text: str) -> str:
        """With its links leading to the entries as the journal will name them."""
        return relinked(text, self._renamed)

    @cached_property
    def _factions(self) -> dict[str, Faction | str | None]:
        known: dict[str, Faction | str | None] = {}
        for rule in book_of(self.campaign).of("faction"):
            known[fold_name(rule.name)] = rule.key
        for faction in self.campaign.faction_set.select_related("realm", "person"):
            known[fold_name(str(faction))] = faction
        known[fold_name("{patron}")] = self.fit.patron
        known[fold_name("{rival}")] = self.fit.rival
        return known

    def faction_of(self, person: Person) -> Faction | str | None:
        """One of the campaign's, or the key of one in the catalogue."""
        return self._factions.get(fold_name(person.faction))

    @property
    def unknown_factions(self) -> list[str]:
        named = {person.faction for person in self.file.people if person.faction}
        return sorted(name for name in named if fold_name(name) not in self._factions)
