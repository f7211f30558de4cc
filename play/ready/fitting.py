"""Fits an affair to a kingdom: its name, its patron, its rival and its Tier."""

import re
from dataclasses import dataclass
from functools import cached_property
from typing import Any

from campaigns import limits
from factions.models import Faction, Relation
from factions.queries import relations
from kingdoms.models import Kingdom
from play.ready.files import checked
from play.ready.schema import AffairFile

STAND_INS = {"patron": "the Ministry of Small Kingdoms", "rival": "the Duchy of Overhill"}
_MARK = re.compile(r"\{(kingdom|patron|rival)\}")
# "The Noble Traders" and "the Hunter Guild", but "Afternoon Tea Time".
_TAKES_THE = re.compile(r"(?!the ).*(s|society|group|collective|guild|committee|union|administration)", re.I)
_LONG_FIELDS = {"notes", "about", "text", "gm_text"}
_SENTENCE_FIELDS = {"summary", "wants", "when_full", "secrets"}


@dataclass
class Fit:
    kingdom: Kingdom

    @cached_property
    def _relations(self) -> list[Relation]:
        return [each for each in relations(self.kingdom) if not each.is_with_monsters]

    @cached_property
    def patron(self) -> Faction | None:
        return next((each.faction for each in self._relations if each.bond == Relation.Bond.PATRON), None)

    @cached_property
    def rival(self) -> Faction | None:
        """The group that opposed its founding, unless they are friends now, or else its worst enemy."""
        others = [each for each in self._relations if each.faction != self.patron]
        opposed = [each for each in others if each.bond == Relation.Bond.OPPOSED and each.level <= 0]
        unfriendly = opposed or [each for each in others if each.level < 0]
        return min(unfriendly, key=lambda each: each.level).faction if unfriendly else None

    @cached_property
    def names(self) -> dict[str, str]:
        """As each reads in the middle of a sentence."""
        return {
            "kingdom": self.kingdom.name,
            "patron": _in_a_sentence(self.patron) if self.patron else STAND_INS["patron"],
            "rival": _in_a_sentence(self.rival) if self.rival else STAND_INS["rival"],
        }

    def text(self, text: str) -> str:
        return _MARK.sub(lambda mark: self.names[mark[1]], text)

    def file(self, file: AffairFile) -> AffairFile:
        """With the names filled in. A person's `faction` keeps its mark, which stands for the row."""
        if not file.fitted:
            return file
        fields = file.model_dump(mode="json", exclude={"pictures"})
        return checked(self._filled(fields, "") | {"pictures": file.pictures})

    def _filled(self, value: Any, field: str) -> Any:
        if isinstance(value, dict):
            return {name: self._filled(each, name) for name, each in value.items()}
        if isinstance(value, list):
            return [self._filled(each, field) for each in value]
        if not isinstance(value, str) or field == "faction":
            return value
        if field in _LONG_FIELDS:
            return self.text(value)
        # A very long name must not make the affair unusable.
        return self.text(value)[: limits.SENTENCE if field in _SENTENCE_FIELDS else limits.NAME]


def _in_a_sentence(faction: Faction) -> str:
    name = str(faction)
    if faction.kind == Faction.Kind.FACTION and _TAKES_THE.fullmatch(name):
        return f"the {name}"
    return name
