"""What an affair file holds. Its parts refer to each other by name."""

import re
from collections import Counter
from collections.abc import Collection, Iterator
from typing import Annotated, Literal, Self

from pydantic import AfterValidator, BaseModel, BeforeValidator, ConfigDict, Field, model_validator

from campaigns import limits
from campaigns.gallery.moves import MOST_PICTURES
from campaigns.rules.clocks import FEWEST_SEGMENTS, MOST_SEGMENTS
from campaigns.rules.comments import NOT_HIDDEN, comments_in
from campaigns.rules.markup import survey
from campaigns.rules.swelling import TOO_MUCH
from campaigns.rules.text import fold_name
from play.prep.building import MOST_PARTS, MOST_SCENES, MOST_SECRETS
from play.rolls.rules.rolls import EFFECTS

FORMAT = 1
MOST_OF_A_KIND = 60
"""Of people, of places, of handouts, of threats, of rewards, and of clocks that belong to no scene."""
MOST_PICTURES_IN_ALL = 60
MOST_CHARACTERS = 500_000
"""Of all its Markdown together."""
MOST_PIECES = 200_000
"""That all of it draws as."""
EFFECT_NAMES = {number: name.lower() for number, name in EFFECTS.items()} | {0: "none"}
_BY_TIER = re.compile(r"tier(?P<more>[+-][0-9])?")


def _storable(text: str) -> str:
    if re.search("[\0\ud800-\udfff]", text):
        raise ValueError("Text cannot hold a null character or half of a pair.")
    return text


def _one_line(text: str) -> str:
    if comments_in(text):
        raise ValueError(NOT_HIDDEN)
    return " ".join(text.splitlines())


def _lower(value: object) -> object:
    return value.strip().lower() if isinstance(value, str) else value


def _amount(most: int) -> AfterValidator:
    def check(text: str) -> str:
        text = text.lower().replace(" ", "")
        if not _BY_TIER.fullmatch(text) and not (re.fullmatch("[0-9]{1,3}", text) and int(text) <= most):
            raise ValueError(f"Give a number from 0 to {most}, or tier, tier+1 or tier-1.")
        return text

    return AfterValidator(check)


def amount_at(amount: str, tier: int, most: int = limits.PIPS) -> int:
    """What a `Tier` or a `Treasure` comes to, for a kingdom of that Tier."""
    by_tier = _BY_TIER.fullmatch(amount)
    if by_tier is None:
        return int(amount)
    return max(0, min(most, tier + int(by_tier["more"] or 0)))


def _known_effect(name: str) -> str:
    if name not in EFFECT_NAMES.values():
        raise ValueError(f"Use one of {', '.join(EFFECT_NAMES.values())}.")
    return name


Line = Annotated[str, Field(max_length=limits.NAME), AfterValidator(_storable), AfterValidator(_one_line)]
Name = Annotated[Line, Field(min_length=1)]
Sentence = Annotated[
    str, Field(max_length=limits.SENTENCE), AfterValidator(_storable), AfterValidator(_one_line)
]
Notes = Annotated[str, Field(max_length=limits.NOTES), AfterValidator(_storable)]
LongNotes = Annotated[str, Field(max_length=limits.ENTRY), AfterValidator(_storable)]
Tag = Annotated[str, Field(min_length=1, max_length=limits.TAG), AfterValidator(_storable)]
Tier = Annotated[str, _amount(limits.PIPS)]
Treasure = Annotated[str, _amount(limits.COUNTER)]


class Part(BaseModel):
    model_config = ConfigDict(
        frozen=True, extra="forbid", str_strip_whitespace=True, coerce_numbers_to_str=True
    )


class Picture(Part):
    file: Name
    """A key of the file's `pictures`."""
    caption: Line = ""


class Page(Part):
    """A journal entry. By itself, it is a piece of lore."""

    name: Name
    text: LongNotes = ""
    gm_text: LongNotes = ""
    aliases: tuple[Name, ...] = Field((), max_length=limits.ALIASES)
    tags: tuple[Tag, ...] = Field((), max_length=limits.TAGS)
    pictures: tuple[Picture, ...] = Field((), max_length=MOST_PICTURES)


class Place(Page):
    within: Line = ""


class Person(Page):
    title: Line = ""
    wants: Sentence = ""
    tier: Tier = "0"
    scale: int = Field(0, ge=0, le=limits.PIPS)
    faction: Line = ""
    home: Line = ""


class Threat(Part):
    """With the name of one of the people, it is she, with her own Tier and scale."""

    name: Name
    tier: Tier = "0"
    scale: int = Field(0, ge=0, le=limits.PIPS)


class Clock(Part):
    name: Name
    segments: int = Field(4, ge=FEWEST_SEGMENTS, le=MOST_SEGMENTS)
    kind: Annotated[Literal["hostile", "friendly"], BeforeValidator(_lower)] = "hostile"
    when_full: Sentence = ""


class SceneClock(Clock):
    visibility: Annotated[Literal["public", "name-only", "secret"], BeforeValidator(_lower)] = "public"


class Reward(Part):
    name: Name
    treasure: Treasure = "0"


class Scene(Part):
    name: Name
    place: Line = ""
    wilds: bool = False
    position: Annotated[Literal["controlled", "risky", "desperate"], BeforeValidator(_lower)] = "risky"
    effect: Annotated[str, BeforeValidator(_lower), AfterValidator(_known_effect)] = "standard"
    their_tier: Tier | None = None
    scale: int = Field(0, ge=-limits.PIPS, le=limits.PIPS)
    cast: tuple[Name, ...] = Field((), max_length=MOST_PARTS)
    faces: Line = ""
    clocks: tuple[SceneClock, ...] = Field((), max_length=MOST_PARTS)
    handouts: tuple[Name, ...] = Field((), max_length=MOST_PARTS)
    pictures: tuple[Name, ...] = Field((), max_length=MOST_PARTS)
    """Handouts that are one picture alone, each by its `file`."""
    notes: Notes = ""


class AffairFile(Part):
    affair_format: int
    name: Name
    summary: Sentence = ""
    about: Notes = ""
    fitted: bool = False
    """Whether `{kingdom}`, `{patron}` and `{rival}` stand for names."""
    notes: Notes = ""
    scenes: tuple[Scene, ...] = Field((), max_length=MOST_SCENES)
    people: tuple[Person, ...] = Field((), max_length=MOST_OF_A_KIND)
    places: tuple[Place, ...] = Field((), max_length=MOST_OF_A_KIND)
    lore: tuple[Page, ...] = Field((), max_length=MOST_OF_A_KIND)
    threats: tuple[Threat, ...] = Field((), max_length=MOST_OF_A_KIND)
    clocks: tuple[Clock, ...] = Field((), max_length=MOST_OF_A_KIND)
    secrets: tuple[Annotated[Sentence, Field(min_length=1)], ...] = Field((), max_length=MOST_SECRETS)
    rewards: tuple[Reward, ...] = Field((), max_length=MOST_OF_A_KIND)
    pictures: dict[Name, str] = Field({}, max_length=MOST_PICTURES_IN_ALL, repr=False)
    """Each in Base64."""

    def pages(self) -> Iterator[tuple[str, Page]]:
        """Each with its kind of journal entry."""
        for kind, pages in (("place", self.places), ("person", self.people), ("lore", self.lore)):
            for page in pages:
                yield kind, page

    @model_validator(mode="after")
    def _can_be_drawn(self) -> Self:
        texts = [(self.name, self.notes), *((scene.name, scene.notes) for scene in self.scenes)]
        for _, page in self.pages():
            texts += [(page.name, page.text), (page.name, page.gm_text)]
        if sum(len(text) for _, text in texts) > MOST_CHARACTERS:
            raise ValueError(f"An affair's texts come to at most {MOST_CHARACTERS:,} characters.")
        pieces = 0
        for name, text in texts:
            drawn = survey(text)
            if drawn.swells:
                raise ValueError(f"{name}: {TOO_MUCH}")
            pieces += drawn.pieces
            if pieces > MOST_PIECES:
                raise ValueError(f"An affair's texts draw as at most {MOST_PIECES:,} cells, lines and marks.")
        return self

    @model_validator(mode="after")
    def _names_only_what_it_holds(self) -> Self:
        pages = [page.name for _, page in self.pages()]
        threats = [threat.name for threat in self.threats]
        _require_no_repeats(pages, "people, places and lore")
        _require_no_repeats(threats, "threats")
        people = [person.name for person in self.people]
        places = [place.name for place in self.places]
        files = []
        for _, page in self.pages():
            for picture in page.pictures:
                _require(page.name, picture.file, self.pictures, "pictures at the end of the file")
                files.append(picture.file)
        for person in self.people:
            _require(person.name, person.home, places, "places")
        for place in self.places:
            _require(place.name, place.within, places, "places")
        _require_no_loop({place.name: place.within for place in self.places})
        for scene in self.scenes:
            where = f"The scene {scene.name}"
            _require(where, scene.place, places, "places")
            for name in (*scene.cast, scene.faces):
                _require(where, name, people + threats, "people or threats")
            for name in scene.handouts:
                _require(where, name, pages, "people, places or lore")
            for name in scene.pictures:
                _require(where, name, files, "pictures of its people, places or lore")
        return self


def _require(where: str, name: str, known: Collection[str], what: str) -> None:
    if name and name not in known:
        raise ValueError(f"{where} names “{name}”, which is not among the {what}. Spell the two the same.")


def _require_no_repeats(names: list[str], what: str) -> None:
    times = Counter(map(fold_name, names))
    for name in names:
        if times[fold_name(name)] > 1:
            raise ValueError(f"Two of the {what} are called “{name}”. Rename one.")


def _require_no_loop(within: dict[str, str]) -> None:
    for start in within:
        place = start
        for _ in within:
            place = within.get(place, "")
            if place == start:
                raise ValueError(f"The place {start} is within itself.")
