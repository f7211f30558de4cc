"""The goose chase, worked out by the same rules as a real roll."""

from dataclasses import dataclass

from catalogue.rules.modifiers import Modifiers
from dice.service import Outcome, PoolResult
from play.rolls.rules import resistance
from play.rolls.rules.outcomes import has_consequence, has_failed
from play.rolls.rules.rolls import PUSH_COST, effect_name

POOL = 2
"""Her dots in Swift, and her Prowess too."""
_GAINS = {
    1: "You corner the goose, but it still has the crown.",
    2: "You get your crown back.",
    3: "You get your crown back, and the goose's respect.",
    4: "You get your crown back, and the goose swears to serve you.",
}
_HARMS = {1: "Damp", 2: "Soundly Pecked", 3: "Flattened by Geese"}


@dataclass(frozen=True)
class Way:
    position: str
    effect: int
    deed: str

    @property
    def terms(self) -> str:
        return f"{self.position.capitalize()} · {effect_name(self.effect)}"

    @property
    def harm(self) -> int:
        return resistance.severity(self.position)


WAYS = {
    way.position: way
    for way in (
        Way("controlled", 1, "Head it off along the bank"),
        Way("risky", 2, "Swim straight after it"),
        Way("desperate", 3, "Leap on it from the mill wheel"),
    )
}


def harm_in_words(level: int) -> str:
    return f"level {level} Harm: {_HARMS[level]}" if level else "no Harm at all"


@dataclass(frozen=True)
class Attempt:
    way: Way
    is_pushed: bool
    result: PoolResult
    resisting: PoolResult | None = None

    @property
    def effect(self) -> int:
        return self.way.effect + self.is_pushed + (self.result.outcome is Outcome.CRITICAL)

    @property
    def effect_in_words(self) -> str:
        return effect_name(self.effect)

    @property
    def has_failed(self) -> bool:
        return has_failed(self.result.outcome)

    @property
    def gain(self) -> str:
        return "The goose gets away." if self.has_failed else _GAINS[min(self.effect, max(_GAINS))]

    @property
    def has_consequence(self) -> bool:
        return has_consequence(self.result.outcome)

    @property
    def harm(self) -> str:
        return harm_in_words(self.way.harm)

    @property
    def harm_left(self) -> str:
        return harm_in_words(resistance.after_resisting(self.way.harm, is_harm=True, is_stubborn=False))

    @property
    def cost_of_resisting(self) -> int:
        return resistance.resistance_cost(self.resisting, Modifiers()).total if self.resisting else 0

    @property
    def stress(self) -> int:
        return max(0, PUSH_COST * self.is_pushed + self.cost_of_resisting)
