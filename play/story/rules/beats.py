"""What goes into a recap, and what comes out."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, field

from campaigns.rules.audience import EVERYONE
from campaigns.rules.lines import Line


@dataclass(frozen=True)
class Happening:
    """A chronicle entry that stands, with only the lines that the reader may see."""

    ref: str
    kind: str
    lines: Sequence[Line]
    is_starred: bool = False


@dataclass(frozen=True)
class Known:
    """What the reader knows of the rows that lines are about, by `ref`."""

    affairs: Mapping[str, str] = field(default_factory=dict)
    """Each one's present name."""
    people: Collection[str] = ()
    rollers: Mapping[str, str] = field(default_factory=dict)
    """The princess who made each roll."""
    names: Collection[str] = ()
    """The present names of those princesses."""


@dataclass(frozen=True)
class Beat:
    """One thing worth telling, not yet in words."""

    wording: str
    """Its key in `WORDINGS`."""
    line: Line
    facts: Mapping[str, str] = field(default_factory=dict)
    """Beats in a row that differ only in the fact `items` share a sentence, which lists them."""
    aside: str = ""
    """What someone wrote of it, which follows as it was typed."""


@dataclass(frozen=True)
class Sentence:
    entry: str
    part: str
    """Tells it from the entry's other sentences. With `entry`, it names a line that is dropped."""
    text: str
    audience: str
    chapter: str
    opens_paragraph: bool
    weight: int
    about: frozenset[str]
    """The references of the princesses and affairs that it concerns."""
    is_starred: bool
    is_sequel: bool
    """Whether it follows from the sentence before, and so starts no paragraph."""
    subject: str
    """The princess or kingdom that it speaks of, if a pronoun could stand for her."""
    pronoun: str

    @property
    def is_secret(self) -> bool:
        return self.audience != EVERYONE
