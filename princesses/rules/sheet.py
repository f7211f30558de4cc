from collections.abc import Collection, Mapping
from dataclasses import dataclass

from campaigns.rules.sums import Sum
from catalogue.rules.actions import ACTIONS_OF, ATTRIBUTES
from catalogue.rules.conditions import Condition
from catalogue.rules.modifiers import Modifiers
from catalogue.rules.targets import Target

MOST_SPARK = 5
MOST_DOTS = 4
USUAL_ACTION_CAP = 3
HEALING_CLOCK = 4
MOST_BONUS_DOTS = 3
"""A boon's dot takes no Action above this."""
HARM_LEVELS = {1: "−1d", 2: "−1 Effect", 3: "Incapacitated"}
XP_TRACKS = {**dict.fromkeys(ATTRIBUTES, 6), "heart": 8}


@dataclass(frozen=True)
class Sheet:
    """What the rules need to know of a princess."""

    dots: Mapping[str, int]
    stress: int = 0
    harm: Collection[int] = ()
    """The levels whose box is filled."""
    modifiers: Modifiers = Modifiers()  # noqa: RUF009  (frozen)
    tier: int = 0
    spark: int = MOST_SPARK

    def rating(self, attribute: str) -> int:
        return sum(1 for action in ACTIONS_OF[attribute] if self.dots.get(action))

    @property
    def lowest_attribute(self) -> str:
        return min(ATTRIBUTES, key=self.rating)

    @property
    def stress_limit(self) -> Sum:
        usual = Sum.of("Any princess", 10, "topic/stress")
        return (usual + self.modifiers.sum(Target.STRESS_LIMIT)).at_least(1)

    @property
    def is_at_stress_limit(self) -> bool:
        """Stress clears as it reaches the limit, so this holds only when the limit has fallen."""
        return self.stress >= self.stress_limit.total

    def would_scar(self, stress: int) -> bool:
        return stress > 0 and self.stress + stress >= self.stress_limit.total

    def mastery(self, attribute: str) -> Sum:
        return self.modifiers.when(Condition.of_attribute(attribute)).sum(Target.ACTION_CAP)

    def action_cap(self, attribute: str) -> int:
        return min(MOST_DOTS, USUAL_ACTION_CAP + self.mastery(attribute).total)

    def scar_limit(self, began_with_one: bool) -> Sum:
        """How many heart scars, taken in play, retire the princess."""
        usual = Sum.of("Any princess", 4, "topic/retirement")
        if began_with_one:
            usual = usual.plus("She began with one", 1)
        return (usual + self.modifiers.sum(Target.SCAR_LIMIT)).at_least(1)

    @property
    def companion_slots(self) -> int:
        return max(0, 1 + self.modifiers.sum(Target.COMPANION_SLOTS).total)

    def box_for(self, level: int) -> int | None:
        """Harm spills upward past filled boxes, and past the third it is ignored."""
        for box in HARM_LEVELS:
            if box >= level and box not in self.harm:
                return box
        return None
