"""What words such as `{the rival}` stand for in one campaign, as far as one viewer knows."""

import re
from dataclasses import dataclass
from functools import cached_property

from campaigns.access import visible
from campaigns.models import JournalEntry, Member
from catalogue.queries import book_of
from catalogue.rules.references import Word
from factions.models import Faction, Relation
from factions.queries import dealings, known_factions
from factions.rules import WAR
from kingdoms.models import Kingdom
from play.models import Trouble
from princesses.queries import active

STRANGERS = 4
"""So many of the catalogue's factions join the campaign's own, and others take over each game session."""
MONSTER_TAG = "monster"
NEIGHBOUR_TAG = "neighbouring kingdom"
"""An entry with either tag would read oddly as `{a person}` or `{a place}`."""
STAND_INS = {
    Word.KINGDOM: ["the kingdom"],
    Word.PATRON: ["the kingdom's patron"],
    Word.RIVAL: ["a rival faction"],
    Word.ENEMY: ["an old enemy"],
    Word.SUBJECTS: ["the castle staff", "the beekeepers", "the washerwomen"],
    Word.FACTION: ["a distant faction"],
    Word.NEIGHBOUR: ["the kingdom next door"],
    Word.PRINCESS: ["the youngest princess", "the tallest princess"],
    Word.PERSON: ["the castle cook", "the postmistress", "the miller's aunt", "the royal gardener"],
    Word.PLACE: ["the old mill", "the wishing well", "the north watchtower", "the duck pond"],
    Word.TROUBLE: ["the last wild surge", "the night of the frogs", "last winter's shield failure"],
}
# "The Hunter Guild" and "the Silver Masks", but "Afternoon Tea Time" and "Starlight Investigations".
_TAKES_THE = re.compile(
    r"(?!the ).*(guild|society|group|collective|committee|union|administration|league|order|club|company"
    r"|(?<!tion)(?<!land)(?<!s)s)",
    re.IGNORECASE,
)


def in_a_sentence(faction_name: str) -> str:
    if _TAKES_THE.fullmatch(faction_name):
        return f"the {faction_name}"
    return faction_name


def _spoken(faction: Faction) -> str:
    if faction.kind == Faction.Kind.FACTION:
        return in_a_sentence(faction.name)
    return str(faction)


@dataclass
class CampaignWords:
    viewer: Member
    kingdom: Kingdom | None

    def meanings(self, word: Word) -> list[str]:
        if word not in self._read:
            self._read[word] = self._own(word) or STAND_INS[word]
        return self._read[word]

    @cached_property
    def _read(self) -> dict[Word, list[str]]:
        return {}

    def _own(self, word: Word) -> list[str]:
        if word == Word.FACTION:
            return self._factions()
        if word == Word.PERSON:
            return self._entries(JournalEntry.Kind.PERSON)
        if word == Word.PLACE:
            return self._entries(JournalEntry.Kind.PLACE)
        if self.kingdom is None:
            return []
        if word == Word.KINGDOM:
            return [self.kingdom.name]
        if word == Word.PRINCESS:
            return [princess.name for princess in active(self.kingdom)]
        if word == Word.SUBJECTS:
            names = self.kingdom.subjects.values_list("name", flat=True)
            return [name if name.lower().startswith("the ") else f"the {name}" for name in names]
        if word == Word.TROUBLE:
            return self._troubles()
        return [_spoken(relation.faction) for relation in _cast_as(word, dealings(self.kingdom))]

    def _factions(self) -> list[str]:
        names = [each.name for each in known_factions(self.viewer) if each.kind == Faction.Kind.FACTION]
        campaign = self.viewer.campaign
        strangers = [rule.name for rule in book_of(campaign).of("faction") if rule.name not in names]
        if names and strangers:
            first = campaign.game_session * STRANGERS % len(strangers)
            strangers = (strangers[first:] + strangers[:first])[:STRANGERS]
        return [in_a_sentence(name) for name in [*names, *strangers]]

    def _entries(self, kind: str) -> list[str]:
        entries = visible(self.viewer, JournalEntry).filter(kind=kind).values_list("name", "tags")
        return [name for name, tags in entries if not {MONSTER_TAG, NEIGHBOUR_TAG} & set(tags)]

    def _troubles(self) -> list[str]:
        troubles = visible(self.viewer, Trouble).filter(kingdom=self.kingdom, is_open=True)
        known = [each for each in troubles if self.viewer.is_gm or not each.is_held_back]
        return [f"the “{trouble.name}” business" for trouble in known]


def _cast_as(word: Word, relations: list[Relation]) -> list[Relation]:
    """Whoever dislikes the kingdom stands in for a rival or an enemy that it lacks."""
    unfriendly = [each for each in relations if each.level < 0]
    if word == Word.PATRON:
        return [each for each in relations if each.bond == Relation.Bond.PATRON]
    if word == Word.RIVAL:
        return [each for each in relations if each.bond == Relation.Bond.OPPOSED] or unfriendly
    if word == Word.ENEMY:
        return [each for each in relations if each.level == WAR] or unfriendly
    return [each for each in relations if each.faction.kind == Faction.Kind.KINGDOM]
