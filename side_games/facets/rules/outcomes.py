"""Reading a pool of dice, and its exact odds."""

from dataclasses import dataclass
from fractions import Fraction

from dice.service import Outcome

CATASTROPHE = "catastrophe"
FAILURE = "failure"
COSTLY = "costly-success"
SUCCESS = "success"
TRIUMPH = "triumph"
CORE = {
    CATASTROPHE: Outcome.FUMBLE,
    FAILURE: Outcome.FAILURE,
    COSTLY: Outcome.PARTIAL,
    SUCCESS: Outcome.SUCCESS,
    TRIUMPH: Outcome.CRITICAL,
}
"""Worst first, each with the core outcome whose colour it borrows."""
LABELS = {outcome: outcome.replace("-", " ").capitalize() for outcome in CORE}
CLEAN = (SUCCESS, TRIUMPH)
LARGEST_POOL = 30


@dataclass(frozen=True)
class Reading:
    outcome: str
    counted: tuple[int, ...]
    """The places of the dice that decided it."""
    why: str


def thrown(pool: int) -> int:
    """With no dice in the pool, two are thrown and the lower counts."""
    return pool if pool >= 1 else 2


def read(pool: int, faces: tuple[int, ...]) -> Reading:
    needed = thrown(pool)
    if len(faces) != needed:
        raise ValueError(f"This roll needs {needed} {'die' if needed == 1 else 'dice'}, not {len(faces)}.")
    face = max(faces) if pool >= 1 else min(faces)
    sixes = tuple(place for place, each in enumerate(faces) if each == 6)
    ones = tuple(place for place, each in enumerate(faces) if each == 1)
    if pool >= 1 and len(sixes) > 1:
        return Reading(TRIUMPH, sixes, "several sixes")
    if face <= 3 and len(ones) > 1:
        return Reading(CATASTROPHE, ones, "several ones, and nothing above 3")
    if face == 6:
        outcome = SUCCESS
    elif face >= 4:
        outcome = COSTLY
    else:
        outcome = FAILURE
    why = "the highest counts" if pool >= 1 else "no dice, so the lower of two counts"
    return Reading(outcome, (faces.index(face),), why)


def odds(pool: int) -> dict[str, Fraction]:
    """`low` is the chance that the die which counts is 3 or less, and `no_six` that it is 5 or less."""
    sixth = Fraction(1, 6)
    if pool >= 1:
        low = (3 * sixth) ** pool
        no_six = (5 * sixth) ** pool
        # Exactly one six.
        success = pool * sixth * (5 * sixth) ** (pool - 1)
        # Every die is low, less the throws with no 1 and those with exactly one.
        catastrophe = low - (2 * sixth) ** pool - pool * sixth * (2 * sixth) ** (pool - 1)
    else:
        low = 1 - (3 * sixth) ** 2
        no_six = 1 - sixth**2
        # Double 6, and double 1.
        success = sixth**2
        catastrophe = sixth**2
    return {
        CATASTROPHE: catastrophe,
        FAILURE: low - catastrophe,
        COSTLY: no_six - low,
        SUCCESS: success,
        TRIUMPH: 1 - no_six - success,
    }


def percent(chance: Fraction) -> str:
    """Never 0% or 100% unless it is."""
    whole = round(chance * 100)
    if whole == 0 and chance > 0:
        return "<1%"
    if whole == 100 and chance < 1:
        return ">99%"
    return f"{whole}%"
