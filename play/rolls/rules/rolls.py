"""What all rolls are made of: Position, Effect, and the plan that holds them with a pool and a cost."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace

from campaigns.rules.sums import Reason, Sum
from catalogue.rules.modifiers import Modifiers, Offer
from catalogue.rules.targets import Target

POSITIONS = ("controlled", "risky", "desperate")
EFFECTS = {-1: "Negative", 0: "No", 1: "Limited", 2: "Standard", 3: "Great", 4: "Extreme"}
BONUS_DICE = {
    "specialty": "Specialty",
    "assist": "Assisted",
    "npc": "NPC help",
    "shortcut": "Less Effect",
    "easy": "Needs little skill",
}
FACTORS = {
    "weapon": ("Her weapon", 1),
    "potency": ("Potency", 1),
    "fine": ("A fine item", 1),
    "magic": ("With magic", 0),
    "social": ("Social", 0),
}
"""What a roll can involve: a label, and the Effect that it adds. Those that add none are for modifiers."""
INCAPACITATED = 3
"""The level of Harm at which a princess must Push to act."""
PUSH_COST = 2
STANDING_PUSH = 2


@dataclass(frozen=True)
class Boost:
    """What a Set Up or a command passes on."""

    label: str
    dice: int = 0
    effect: int = 0
    position: int = 0


@dataclass(frozen=True)
class Plan:
    """A roll, just before the dice."""

    pool: Sum
    effect: Sum | None = None
    position: str = ""
    their_tier: int | None = None
    stress: Sum = field(default_factory=Sum)
    spark: Sum = field(default_factory=Sum)
    modifiers: Modifiers = field(default_factory=Modifiers)
    offer_targets: tuple[Target, ...] = ()
    """The preview shows a tick-box for each offer that modifies one of these."""
    effect_targets: tuple[Target, ...] = ()
    """Those that reach its Effect. Some of their modifiers wait for the outcome."""
    most_stress: int = 0
    """What the dice may add to its cost."""
    is_rolled: bool = True
    mistakes: Mapping[str, str] = field(default_factory=dict)
    """Why it cannot be rolled as it is, by the field at fault."""

    @property
    def offers(self) -> list[Offer]:
        """Without any that the roll's other choices already rule out, unless it is ticked."""
        modifiers = self.modifiers
        gains = modifiers.offers(*(target for target in self.offer_targets if target != Target.BLOCKED))
        bans = modifiers.offers(Target.BLOCKED)
        ruled_out = ({offer.id for offer in gains} & {offer.id for offer in bans}) - modifiers.accepted
        return [offer for offer in modifiers.offers(*self.offer_targets) if offer.id not in ruled_out]

    def known_stress(self, spark: int) -> int:
        """What it costs a princess with that much Spark, whatever the dice."""
        from_entries = max(0, self.modifiers.sum(Target.STRESS_NOW).total)
        # Spark that she lacks is paid in Stress.
        lacking = max(0, self.spark.total - self.modifiers.sum(Target.SPARK_NOW).total - spark)
        return self.stress.total + from_entries + lacking


def effect_level(effect: int) -> int:
    """The nearest that has a name."""
    return max(min(EFFECTS), min(max(EFFECTS), effect))


def effect_name(effect: int) -> str:
    return f"{EFFECTS[effect_level(effect)]} Effect"


def safer(position: str, steps: int) -> str:
    """Negative steps make it riskier. It stops at Controlled and at Desperate."""
    index = POSITIONS.index(position) - steps
    return POSITIONS[max(0, min(len(POSITIONS) - 1, index))]


def tier_effect(own: int, theirs: int | None) -> Sum:
    if theirs is None:
        return Sum()
    return Sum().plus(f"Tier {own} against {theirs}", own - theirs, "topic/tier")


def traded(plan: Plan, trade: str) -> Plan:
    """`trade` is what is gained, `effect` or `position`, for a step of the other."""
    if not (trade and plan.position and plan.effect):
        return plan
    effect_gained = 1 if trade == "effect" else -1
    position = safer(plan.position, -effect_gained)
    if position == plan.position:
        mistake = f"The Position is {position.capitalize()} already."
        return replace(plan, mistakes={**plan.mistakes, "trade": mistake})
    effect = plan.effect.plus("Traded with Position", effect_gained, "topic/position")
    return replace(plan, position=position, effect=effect)


def largest(lines: Iterable[Reason]) -> Sum:
    return Sum((max(lines, key=lambda line: line.amount),))
