"""What can be drawn, the parts of each, and the ways to keep it."""

from dataclasses import dataclass
from enum import Enum

from campaigns import limits
from catalogue.rules.references import INSPIRATION, shortened

HIGHEST_NUMBER = 10
Draw = dict[str, str]
"""The words of each part, by its slug."""


class Use(Enum):
    JOURNAL = "journal"
    THREAT = "threat"
    REWARD = "reward"
    BOARD = "board"
    AFFAIR = "affair"
    TELL = "tell"


@dataclass(frozen=True)
class Part:
    slug: str
    label: str
    row: str = ""
    """It is filled in as a table's row is."""
    longest: int = limits.SENTENCE
    is_named: bool = False
    """Its rows read "Name: description"."""
    is_secret: bool = False
    """It is kept where only GMs read it, so it may name what only they know."""
    steps: tuple[int, ...] = ()
    """A number has these in place of a row. One of them is added to the kingdom's `stat`."""
    stat: str = ""
    consequence: str = ""
    """The kind of consequence that it can be named as, at `level`."""
    level: int = 0


@dataclass(frozen=True)
class Kind:
    slug: str
    label: str
    parts: tuple[Part, ...]
    """The first one names it."""
    uses: tuple[tuple[Use, str], ...] = ()
    """Each with the words on its button."""


def name_and_description(text: str) -> tuple[str, str]:
    """A homebrew row need not have a name, and is then known by how it begins."""
    name, colon, description = text.partition(": ")
    if colon and name.strip() and len(name) <= limits.NAME:
        return name.strip(), description
    if len(text) <= limits.NAME:
        return text, ""
    return shortened(text, limits.NAME // 2), text


def _table(slug: str) -> str:
    return f"{{{INSPIRATION}{slug}}}"


def _named(slug: str, label: str, table: str) -> Part:
    return Part(slug, label, _table(table), is_named=True)


def _consequence(slug: str, label: str, kind: str, level: int) -> Part:
    return Part(slug, label, _table(slug), limits.NAME, consequence=kind, level=level)


_TITLE = Part("title", "Title", _table("titles"), limits.NAME)
_WANTS = Part("wants", "Wants", _table("wants"))
_QUIRK = Part("quirk", "Quirk", _table("quirks"))
_FACTION = Part("faction", "Faction", "{a faction}")
_TIER = Part("tier", "Tier", steps=(0, 0, 1, 1, 2), stat="tier")
_WORTH = Part("worth", "Worth, in Treasure", steps=(1, 2, 2, 3, 4))

_ALL = (
    Kind(
        "princess",
        "A princess",
        (
            Part("name", "Name", _table("names"), limits.NAME),
            _TITLE,
            Part("look", "Look", _table("looks")),
            _WANTS,
            _QUIRK,
            _FACTION,
            _TIER,
        ),
        ((Use.JOURNAL, "Keep as a person"), (Use.THREAT, "Keep as a threat")),
    ),
    Kind(
        "subject",
        "A subject",
        (
            Part("name", "Name", _table("subject-names"), limits.NAME),
            Part("trade", "Trade", _table("trades")),
            Part("wants", "Wants", _table("worries")),
            _QUIRK,
        ),
        ((Use.JOURNAL, "Keep as a person"),),
    ),
    Kind(
        "monster",
        "An elemental or monster",
        (
            _named("name", "Creature", "creatures"),
            Part("wants", "Wants", _table("urges")),
            Part("weakness", "Weakness", _table("weaknesses"), is_secret=True),
            Part("tier", "Tier", steps=(-1, 0, 0, 0, 1, 2), stat="wild"),
        ),
        ((Use.THREAT, "Keep as a threat"), (Use.JOURNAL, "Keep in the journal")),
    ),
    Kind(
        "place",
        "A place in the wilds",
        (
            _named("name", "Place", "places"),
            Part("danger", "Danger", _table("dangers")),
            Part("find", "Hidden here", _table("finds"), is_secret=True),
        ),
        ((Use.JOURNAL, "Keep as a place"),),
    ),
    Kind(
        "neighbour",
        "A neighbouring kingdom",
        (
            _named("name", "Kingdom", "kingdoms"),
            Part("design", "Wants", _table("designs"), is_secret=True),
            Part("patron", "Patron", "{a faction}"),
            Part("tier", "Tier", steps=(0, 1, 1, 1, 2), stat="tier"),
        ),
        ((Use.JOURNAL, "Keep as a place"), (Use.BOARD, "Reveal as a neighbour")),
    ),
    Kind(
        "treasure",
        "A treasure or relic",
        (
            _named("name", "Treasure", "treasures"),
            Part("catch", "The catch", _table("catches"), is_secret=True),
            _WORTH,
        ),
        ((Use.REWARD, "Keep as a reward"), (Use.JOURNAL, "Keep in the journal")),
    ),
    Kind(
        "party",
        "A party",
        (
            _named("name", "Party", "parties"),
            Part("host", "Given by", "{a faction}"),
            Part("twist", "Twist", _table("party-twists"), is_secret=True),
        ),
        ((Use.AFFAIR, "Keep as an affair"), (Use.JOURNAL, "Keep in the journal")),
    ),
    Kind(
        "rumour",
        "A rumour",
        (
            Part("rumour", "They say", _table("rumours")),
            Part("truth", "The truth", _table("truths"), is_secret=True),
        ),
        ((Use.TELL, "Tell the players the rumour"),),
    ),
    Kind("bargain", "A Devil's Bargain", (Part("bargain", "For one more die", _table("bargains")),)),
    Kind(
        "consequence",
        "A consequence",
        (
            _consequence("controlled", "Controlled", "other", 1),
            _consequence("risky", "Risky", "other", 2),
            _consequence("desperate", "Desperate", "other", 3),
        ),
    ),
    Kind(
        "harm",
        "A name for Harm",
        (
            _consequence("lesser-harm", "Level 1", "harm", 1),
            _consequence("moderate-harm", "Level 2", "harm", 2),
            _consequence("severe-harm", "Level 3", "harm", 3),
        ),
    ),
    Kind(
        "affair",
        "A whole affair",
        (
            _named("name", "Affair", "hooks"),
            Part("villain", "Villain", _table("names"), limits.NAME),
            _TITLE,
            _WANTS,
            _FACTION,
            _TIER,
            _named("place", "Her hideout", "places"),
            _named("opening", "First scene", "openings"),
            _named("obstacle", "Second scene", "obstacles"),
            _named("finale", "Last scene", "finales"),
            Part("clock", "Clock", _table("clocks"), limits.NAME),
            Part("secret", "Secret", _table("secrets"), is_secret=True),
            _named("reward", "Reward", "treasures"),
            _WORTH,
        ),
        ((Use.AFFAIR, "Keep as an affair"),),
    ),
)
KINDS = {kind.slug: kind for kind in _ALL}
