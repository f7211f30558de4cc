from typing import Literal

from pydantic import BaseModel, Field

from pw_site.api.shapes import Clock, Rule

_GM_ONLY = Field(description="Its GM-only part, in Markdown. Empty, except for a GM.")


class JournalEntry(BaseModel):
    ref: str
    name: str
    kind: Literal["person", "place", "lore"]
    is_secret: bool
    tags: list[str]
    aliases: list[str] = Field(description="Other names that links and search know it by.")
    within: str | None = Field(description="The ref of a person's home, or of the place around a place.")


class Person(BaseModel):
    title: str
    wants: str
    tier: int
    scale: int
    faction: str | None = Field(description="Its ref.")


class JournalPicture(BaseModel):
    ref: str
    caption: str


class JournalPage(JournalEntry):
    text: str = Field(description="In Markdown, with `[[links]]`.")
    gm_text: str = _GM_ONLY
    person: Person | None
    pictures: list[JournalPicture] = Field(description="A person's portrait is the first.")


class Image(BaseModel):
    data_url: str = Field(description="WebP, ready for the `src` of an `<img>`.")


class Figure(BaseModel):
    """One end of a tie."""

    kind: Literal["princess", "person", "faction"]
    ref: str
    name: str


class Tie(BaseModel):
    """It reads as a sentence: the source, the words, the target."""

    ref: str
    source: Figure
    words: str
    target: Figure
    is_secret: bool


class Faction(BaseModel):
    ref: str
    name: str
    kind: str = Field(description="`faction`, `kingdom`, `person` or `monsters`.")
    tier: int
    person: str | None = Field(description="The ref of the journal entry that a contact is.")
    glyph: str = Field(description="Of its emblem.")
    colour: str


class Shift(BaseModel):
    game_session: int
    before: int | None = Field(description="Null when they first met.")
    after: int
    reason: str


class Dealings(BaseModel):
    """A faction's relations with one kingdom."""

    kingdom: str = Field(description="Its ref.")
    level: int
    reputation: str
    history: list[Shift] = Field(description="Newest first.")


class Stance(BaseModel):
    clock: Clock
    stance: int
    leads: bool


class FactionPage(Faction):
    summary: str
    notes: str
    gm_text: str = _GM_ONLY
    relations: list[Dealings]
    members: list[str] = Field(description="The refs of their journal entries.")
    stances: list[Stance]
    measures: list[Rule]


class Map(BaseModel):
    ref: str
    name: str
    is_secret: bool
    width: int
    height: int


class Pin(BaseModel):
    ref: str
    name: str
    across: float = Field(description="In percent of the map's width, from the left.")
    down: float = Field(description="In percent of its height, from the top.")
    kind: str | None = Field(description="Of what it leads to, such as `entry`, `princess` or `map`.")
    target: str | None = Field(description="The ref of what it leads to, or the last part of a rule's key.")
    is_secret: bool


class MapPage(Map):
    pins: list[Pin]


class Building(BaseModel):
    ref: str
    improvement: Rule
    name: str = Field(description="What the players call it, if anything.")


class KingdomPicture(BaseModel):
    game_session: int | None = Field(description="The one at whose end it shows the kingdom. Null is now.")
    terrain: str
    crest: str = Field(description="In words.")
    summary: str = Field(description="The picture in words.")
    buildings: list[Building]
    svg: str = Field(description="A whole file.")
