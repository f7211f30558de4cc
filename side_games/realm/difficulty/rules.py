"""The Difficulty table."""

from collections.abc import Sequence
from dataclasses import dataclass

from side_games.realm.rules.checks import Degree

_BAD = (
    "assassination-attempt",
    "feud",
    "demand",
    "monster-attack",
    "plague",
    "scandal",
    "crime-spree",
    "sensational-criminal",
    "homelessness",
    "emergency",
)
_GOOD = ("good-weather", "new-subjects", "political-calm", "wealthy-visitors", "boomtown", "discovery")
# One for each total from -1 to 20.
_TABLE = ("rebellion", *_BAD, *["no-difficulty"] * 5, *_GOOD)
OUTCOMES = {slug: slug.replace("-", " ").title() for slug in _TABLE}
MOST_BOOST = 20
SUCCESSES_TO_CURE = 2
OUTCRY_TURNS = 3


def outcome_of(total: int) -> str:
    return _TABLE[max(-1, min(20, total)) + 1]


@dataclass(frozen=True)
class Plague:
    penalty: int
    hits_loyalty: bool
    is_brief: bool
    is_endless: bool


def plague_of(degrees: Sequence[Degree]) -> Plague:
    """Both checks' penalties stack, and a critical success cuts them all short."""
    worst = degrees.count(Degree.CRITICAL_FAILURE)
    is_brief = Degree.CRITICAL_SUCCESS in degrees
    return Plague(
        penalty=-1 - worst,
        hits_loyalty=worst > 0 or Degree.FAILURE in degrees,
        is_brief=is_brief,
        is_endless=worst > 0 and not is_brief,
    )
