"""Reading a pool of dice, and its exact odds."""

from dataclasses import dataclass
from fractions import Fraction

from dice.service import Outcome

CATASTROPHE, FAILURE, COSTLY, SUCCESS, TRIUMPH = (
    "catastrophe",
    "failure",
    "costly-success",
    "success",
    "triumph",
)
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
    return pool if pool >= 1 else 2


def read(pool: int, faces: tuple[int, ...]) -> Reading:
    if len(faces) != (needed := thrown(pool)):
        raise ValueError(f"This roll needs {needed} {'die' if needed == 1 else 'dice'}, not {len(faces)}.")
    face = max(faces) if pool >= 1 else min(faces)
    sixes, ones = (tuple(place for place, each in enumerate(faces) if each == n) for n in (6, 1))
    if pool >= 1 and len(sixes) > 1:
        return Reading(TRIUMPH, sixes, "several sixes")
    if face <= 3 and len(ones) > 1:
        return Reading(CATASTROPHE, ones, "several ones, and nothing above 3")
    outcome = SUCCESS if face == 6 else COSTLY if face >= 4 else FAILURE
    return Reading(
        outcome,
        (faces.index(face),),
        "the highest counts" if pool >= 1 else "no dice, so the lower of two counts",
    )


def odds(pool: int) -> dict[str, Fraction]:
    count, sixth = thrown(pool), Fraction(1, 6)
    if pool >= 1:
        low, no_six = (3 * sixth) ** count, (5 * sixth) ** count
        success = count * sixth * (5 * sixth) ** (count - 1)
        catastrophe = low - (2 * sixth) ** count - count * sixth * (2 * sixth) ** (count - 1)
    else:
        low, no_six = 1 - (3 * sixth) ** 2, 1 - sixth**2
        success = catastrophe = sixth**2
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
    return "<1%" if chance and not whole else ">99%" if whole == 100 and chance < 1 else f"{whole}%"
