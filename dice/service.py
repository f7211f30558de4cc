"""The dice service. Its names are a public interface."""

import random
from collections.abc import Iterable
from dataclasses import dataclass
from enum import StrEnum
from fractions import Fraction

LARGEST_POOL = 1000
_SYSTEM_RNG = random.SystemRandom()


class Outcome(StrEnum):
    FUMBLE = "fumble"
    FAILURE = "failure"
    PARTIAL = "partial"
    SUCCESS = "success"
    CRITICAL = "critical"


_BY_FACE = {
    1: Outcome.FUMBLE,
    2: Outcome.FAILURE,
    3: Outcome.FAILURE,
    4: Outcome.PARTIAL,
    5: Outcome.PARTIAL,
    6: Outcome.SUCCESS,
}


@dataclass(frozen=True)
class PoolResult:
    size: int
    faces: tuple[int, ...]

    @property
    def read(self) -> int:
        """The face that counts."""
        return max(self.faces) if self.size >= 1 else min(self.faces)

    @property
    def outcome(self) -> Outcome:
        if self.size >= 1 and self.faces.count(6) >= 2:
            return Outcome.CRITICAL
        return _BY_FACE[self.read]


def dice_in(size: int) -> int:
    """How many dice a pool throws. Below one, each step down adds a die to read the lowest of."""
    if abs(size) > LARGEST_POOL:
        raise ValueError(f"A pool is between -{LARGEST_POOL} and {LARGEST_POOL} dice.")
    return size if size >= 1 else 2 - size


def roll_die(sides: int = 6, rng: random.Random | None = None) -> int:
    return (rng or _SYSTEM_RNG).randint(1, sides)


def roll_pool(size: int, rng: random.Random | None = None) -> PoolResult:
    return PoolResult(size, tuple(roll_die(6, rng) for _ in range(dice_in(size))))


def read_pool(size: int, faces: Iterable[int]) -> PoolResult:
    """Read dice that were thrown elsewhere."""
    shown = tuple(faces)
    if any(type(face) is not int or face not in _BY_FACE for face in shown):
        raise ValueError("Each face is a number from 1 to 6.")
    needed = dice_in(size)
    if len(shown) != needed:
        raise ValueError(f"This roll needs {needed} {'die' if needed == 1 else 'dice'}, not {len(shown)}.")
    return PoolResult(size, shown)


def reading_odds(size: int) -> dict[PoolResult, Fraction]:
    """Each way in which a pool can be read, from the worst. A result holds only the faces that count."""
    count = dice_in(size)

    def at_most(face: int) -> Fraction:
        """The chance that the face which counts is no higher than this."""
        if size >= 1:
            return Fraction(face, 6) ** count
        return 1 - Fraction(6 - face, 6) ** count

    odds = {PoolResult(size, (face,)): at_most(face) - at_most(face - 1) for face in _BY_FACE}
    # One die cannot show two sixes, and a pool that reads its lowest die has no critical.
    if size >= 2:
        six = PoolResult(size, (6,))
        exactly_one_six = count * Fraction(1, 6) * Fraction(5, 6) ** (count - 1)
        odds[PoolResult(size, (6, 6))] = odds[six] - exactly_one_six
        odds[six] = exactly_one_six
    return odds


def pool_odds(size: int) -> dict[Outcome, Fraction]:
    odds = dict.fromkeys(Outcome, Fraction(0))
    for result, chance in reading_odds(size).items():
        odds[result.outcome] += chance
    return odds
