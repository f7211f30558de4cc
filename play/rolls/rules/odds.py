"""A roll's odds, by what each way of falling would mean."""

from dataclasses import dataclass
from fractions import Fraction
from itertools import groupby
from typing import Any

from dice.service import Outcome, reading_odds
from play.rolls.rules.meanings import Meaning, Reading
from play.rolls.rules.outcomes import with_late_effect
from play.rolls.rules.rolls import Plan
from princesses.rules.sheet import Sheet

_NARROWEST_LABELLED = Fraction(1, 11)


@dataclass(frozen=True)
class Chance:
    """One stretch of the bar of odds."""

    meaning: str
    faces: str
    """The die that is read, such as "4–5". A critical is "66"."""
    outcome: Outcome
    """The best of those that it covers, which gives it a colour."""
    chance: Fraction
    start: Fraction
    """The chance of anything worse."""

    @property
    def percent(self) -> str:
        if 0 < self.chance < Fraction(1, 1000):
            return "<0.1%"
        if Fraction(999, 1000) < self.chance < 1:
            return ">99.9%"
        return f"{float(self.chance):.1%}"

    @property
    def middle(self) -> Fraction:
        return self.start + self.chance / 2

    @property
    def has_room_for_faces(self) -> bool:
        return self.chance >= _NARROWEST_LABELLED


def _faces(readings: list[Reading]) -> str:
    if readings[0].outcome is Outcome.CRITICAL:
        return "66"
    lowest = readings[0].result.read
    highest = readings[-1].result.read
    return str(lowest) if lowest == highest else f"{lowest}–{highest}"


def chances_of(meaning: Meaning, plan: Plan, choices: Any, sheet: Sheet) -> list[Chance]:
    """From the worst dice to the best. Neighbours that mean the same are one stretch."""
    odds = reading_odds(plan.pool.total)
    readings = [Reading(result, with_late_effect(plan, result.outcome), choices, sheet) for result in odds]
    chances = []
    start = Fraction(0)
    for words, group in groupby(readings, key=meaning):
        alike = list(group)
        chance = sum((odds[reading.result] for reading in alike), Fraction(0))
        chances.append(Chance(words, _faces(alike), alike[-1].outcome, chance, start))
        start += chance
    return chances
