"""Three consequences that a GM can name with one tap each."""

from collections.abc import Sequence
from dataclasses import dataclass
from textwrap import shorten

from campaigns import limits
from play.rolls.rules.resistance import severity

# By the Attribute that was rolled, and then by level.
_HARMS = {
    "insight": (("Muddled", "Dazzled"), ("Scalded", "Spellshocked"), ("Lost in a daze", "Frozen stiff")),
    "prowess": (("Winded", "Scraped"), ("Sprained", "Battered"), ("Knocked flat", "Pinned fast")),
    "resolve": (("Flustered", "Stung"), ("Shaken", "Humiliated"), ("In floods of tears", "Terrified")),
}
_TROUBLES = (
    ("Delayed", "Noticed"),
    ("Cornered", "Cut off"),
    ("Carried off", "Captured"),
)
_SETBACKS = ("Loses her chance", "Drops something dear", "Leaves a friend in danger")


@dataclass(frozen=True)
class Suggestion:
    """Its fields, but for the label, are those of the form that names a consequence."""

    label: str
    kind: str
    level: int
    text: str = ""
    clock: str = ""


@dataclass(frozen=True)
class Situation:
    position: str
    attribute: str
    threat: str
    in_the_wilds: bool
    dangers: Sequence[tuple[str, str]]
    """The reference and name of each hostile clock that can still tick, the most pressing first."""


def _pressure(level: int, situation: Situation) -> Suggestion:
    if situation.dangers:
        ref, name = situation.dangers[0]
        return Suggestion(f"{name} +{level}", "ticks", level, clock=ref)
    if situation.in_the_wilds:
        return Suggestion(f"Chaos +{level}", "chaos", level)
    setback = _SETBACKS[level - 1]
    return Suggestion(setback, "other", level, setback)


def suggestions(situation: Situation, variant: int) -> list[Suggestion]:
    """`variant` is any number that differs from roll to roll, so that the words do too."""
    level = severity(situation.position)
    harms = _HARMS[situation.attribute][level - 1]
    harm = harms[variant % len(harms)]
    troubles = _TROUBLES[level - 1]
    trouble = troubles[variant % len(troubles)]
    by_whom = f" ({situation.threat})" if situation.threat else ""
    return [
        _pressure(level, situation),
        Suggestion(f"Harm {level}: {harm}", "harm", level, harm),
        Suggestion(trouble, "other", level, shorten(trouble + by_whom, limits.NAME, placeholder="…")),
    ]
