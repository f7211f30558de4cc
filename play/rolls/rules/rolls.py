"""From a sheet and a player's choices to a pool, an Effect and a cost."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace

from campaigns.rules.sums import Sum, signed
from catalogue.rules.actions import ATTRIBUTE_OF
from catalogue.rules.conditions import Condition, Count
from catalogue.rules.modifiers import Modifiers, Offer
from catalogue.rules.targets import AT_ONCE, UNMEASURED, Target
from dice.service import Outcome
from play.rolls.rules.choices import ActionChoices, FortuneChoices
from princesses.rules.sheet import Sheet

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
INCAPACITATED = 3
"""The level of Harm at which a princess must Push to act."""
PUSH_COST = 2
STANDING_PUSH = 2
ROLL_TARGETS = (
    *(
        Target.DICE,
        Target.RATING,
        Target.EXPERT_QUALITY,
        Target.EFFECT,
        Target.POSITION,
        Target.TICKS,
        Target.PUSH_COST,
    ),
    *(Target.OWN_TIER, Target.THEIR_TIER, Target.IGNORE_TIER, *AT_ONCE, *UNMEASURED),
)


@dataclass(frozen=True)
class Boost:
    """What a Set Up or a command passes on."""

    label: str
    dice: int = 0
    effect: int = 0
    position: int = 0


@dataclass(frozen=True)
class Setting:
    """What the table adds to a roll."""

    conditions: tuple[Condition, ...] = ()
    assistant: str = ""
    set_up: Boost | None = None
    their_tier: int | None = None
    relations: int | None = None
    reputation: str = ""
    dice: Sum = field(default_factory=Sum)


@dataclass(frozen=True)
class Plan:
    """A roll, just before the dice."""

    pool: Sum
    effect: Sum | None = None
    position: str = ""
    stress: Sum = field(default_factory=Sum)
    spark: Sum = field(default_factory=Sum)
    modifiers: Modifiers = field(default_factory=Modifiers)
    offer_targets: tuple[Target, ...] = ()
    most_stress: int = 0
    """What the dice may add to its cost."""
    is_rolled: bool = True
    mistakes: Mapping[str, str] = field(default_factory=dict)
    """By field."""

    @property
    def offers(self) -> list[Offer]:
        return self.modifiers.offers(*self.offer_targets)

    def known_stress(self, spark: int) -> int:
        """What it costs a princess with that much Spark, whatever the dice."""
        lacking = self.spark.total - self.modifiers.sum(Target.SPARK_NOW).total - spark
        return self.stress.total + max(0, self.modifiers.sum(Target.STRESS_NOW).total) + max(0, lacking)


def effect_name(effect: int) -> str:
    return f"{EFFECTS[max(-1, min(4, effect))]} Effect"


def safer(position: str, steps: int) -> str:
    return POSITIONS[max(0, min(len(POSITIONS) - 1, POSITIONS.index(position) - steps))]


def tier_effect(own: int, theirs: int | None) -> Sum:
    return Sum() if theirs is None else Sum().plus(f"Tier {own} against {theirs}", own - theirs, "topic/tier")


def traded(plan: Plan, trade: str) -> Plan:
    if not (trade and plan.position and plan.effect):
        return plan
    gain = 1 if trade == "effect" else -1
    if (position := safer(plan.position, -gain)) == plan.position:
        return replace(
            plan, mistakes={**plan.mistakes, "trade": f"The Position is {position.capitalize()} already."}
        )
    return replace(
        plan, position=position, effect=plan.effect.plus("Traded with Position", gain, "topic/position")
    )


def rating(base: Sum, modifiers: Modifiers) -> Sum:
    """Her own dots, or the best that stands in for them."""
    others = modifiers.lines(Target.RATING)
    return Sum((max(others, key=lambda line: line.amount),)) if others else base


def _pushes(sheet: Sheet, choices: ActionChoices) -> dict[str, str]:
    paid = {
        "effect": choices.push,
        "act": choices.push_to_act if 3 in sheet.harm else "",
        "die": choices.push_for_die,
    }
    if choices.bargain and "bargain" not in paid.values():
        paid["effect"] = "bargain"
    return {kind: how for kind, how in paid.items() if how}


def _modifiers(sheet: Sheet, choices: ActionChoices, setting: Setting, pushes: list[str]) -> Modifiers:
    is_aided = bool(setting.assistant or setting.set_up or {"assist", "npc"} & {*choices.bonus})
    holding = {
        Condition.PUSHED: bool(pushes) or choices.standing_push,
        Condition.BARGAIN: "bargain" in pushes,
        Condition.SPECIALTY: "specialty" in choices.bonus,
        Condition.WILD_MAGIC: choices.wild > 0,
        Condition.SOCIAL: setting.relations is not None or "social" in choices.factors,
        Condition.WEAPON: "weapon" in choices.factors,
        Condition.MAGIC: "magic" in choices.factors,
        Condition.ENEMY: setting.relations == -3,
        Condition.OPPOSED: setting.their_tier is not None,
        Condition.AIDED: is_aided or choices.scale > 0,
        Condition.TRADED: bool(choices.trade),
        Condition.CONTROLLED: choices.position == "controlled",
    }
    modifiers = sheet.modifiers.accepting(choices.offers).counting({Count.PUSHES: pushes.count("stress")})
    return modifiers.when_true(holding).when(
        *setting.conditions,
        Condition.of_action(choices.action),
        Condition.of_attribute(ATTRIBUTE_OF[choices.action]),
    )


def _pool(sheet: Sheet, choices: ActionChoices, setting: Setting, modifiers: Modifiers) -> Sum:
    own = Sum.of(choices.action.capitalize(), sheet.dots.get(choices.action, 0), f"action/{choices.action}")
    pool, expert = rating(own, modifiers), modifiers.sum(Target.EXPERT_QUALITY)
    labels = {name: label for name, label in BONUS_DICE.items() if name in choices.bonus}
    if setting.assistant:
        labels["assist"] = f"Assisted by {setting.assistant}"
    if expert.reasons:
        labels.pop("npc", None)
        pool += Sum((max(expert, key=lambda line: line.amount),))
    for label in labels.values():
        pool = pool.plus(label, 1, "topic/bonus-dice")
    return (
        pool.plus("Wild magic", choices.wild, "topic/wild-magic") + setting.dice + modifiers.sum(Target.DICE)
    )


def _effect(choices: ActionChoices, setting: Setting) -> Sum:
    effect = Sum.of(effect_name(choices.effect), choices.effect, "topic/effect").plus("Scale", choices.scale)
    effect = effect.plus(
        f"Relations {signed(setting.relations or 0)}", setting.relations or 0, "topic/relations"
    )
    for name, (label, amount) in FACTORS.items():
        effect = effect.plus(label, amount * (name in choices.factors), "topic/effect")
    effect = effect.plus("Traded for a die", -("shortcut" in choices.bonus), "topic/bonus-dice")
    return effect.plus("A Push with Standing", choices.standing_push, "topic/reach-out")


def _mistakes(sheet: Sheet, choices: ActionChoices, setting: Setting, pushes: list[str]) -> dict[str, str]:
    most_wild = max(1, sheet.dots.get("tender", 0))
    found = {
        "wild": choices.wild > most_wild and f"Her Tender allows up to {most_wild}.",
        "push": pushes.count("belief") > 1 and "A belief pays for one Push in a roll.",
        "reputation": bool(choices.reputation and not setting.reputation)
        and "Choose a group that has one of her kingdom.",
    }
    return {name: message for name, message in found.items() if isinstance(message, str)}


def plan_action(sheet: Sheet, choices: ActionChoices, setting: Setting) -> Plan:
    paid = _pushes(sheet, choices)
    pushes = list(paid.values())
    modifiers = _modifiers(sheet, choices, setting, pushes)
    own_tier = sheet.tier + modifiers.sum(Target.OWN_TIER).total
    theirs = (
        None
        if setting.their_tier is None
        else max(0, setting.their_tier + modifiers.sum(Target.THEIR_TIER).total)
    )
    modifiers = modifiers.counting({Count.TIER_GAP: max(0, (theirs or 0) - own_tier)})
    harm = set() if modifiers.grants(Target.IGNORE_HARM) else {*choices.harm} & {*sheet.harm}
    boost = setting.set_up or Boost("")
    repute = {"effect": (1, 0), "position": (0, 1), "against": (-1, 0), "risk": (0, -1)}.get(
        choices.reputation, (0, 0)
    )

    pool = _pool(sheet, choices, setting, modifiers).plus("Push", "die" in paid, "topic/push")
    pool = pool.plus(boost.label, boost.dice, "topic/set-up").plus("Level 1 Harm", -(1 in harm), "topic/harm")

    effect = _effect(choices, setting) + tier_effect(
        own_tier, None if modifiers.grants(Target.IGNORE_TIER) else theirs
    )
    effect = effect.plus(f"Known as “{setting.reputation}”", repute[0], "topic/reputation")
    effect = effect.plus(
        "Devil's Bargain" if paid.get("effect") == "bargain" else "Push", "effect" in paid, "topic/push"
    )
    effect = effect.plus(boost.label, boost.effect, "topic/set-up").plus(
        "Level 2 Harm", -(2 in harm), "topic/harm"
    )

    stress = Sum()
    for _ in range(pushes.count("stress")):
        stress += (
            Sum.of("Push", PUSH_COST, "topic/push") + modifiers.best_discount(Target.PUSH_COST)
        ).at_least(0)
    steps = modifiers.sum(Target.POSITION).total + boost.position + repute[1]
    plan = Plan(
        pool.plus("Other dice", choices.extra_dice),
        effect + modifiers.sum(Target.EFFECT),
        choices.position and safer(choices.position, steps),
        stress,
        modifiers=modifiers,
        offer_targets=tuple(
            target for target in ROLL_TARGETS if choices.position or target != Target.POSITION
        ),
        mistakes=_mistakes(sheet, choices, setting, pushes),
    )
    return traded(plan, choices.trade)


def outcome_conditions(outcome: Outcome) -> tuple[Condition, ...]:
    return {
        Outcome.FUMBLE: (Condition.FUMBLED, Condition.FAILED),
        Outcome.FAILURE: (Condition.FAILED,),
        Outcome.PARTIAL: (),
        Outcome.SUCCESS: (Condition.CLEAN,),
        Outcome.CRITICAL: (Condition.CLEAN, Condition.CRITICAL),
    }[outcome]


def has_consequence(outcome: Outcome) -> bool:
    return Condition.CLEAN not in outcome_conditions(outcome)


def has_failed(outcome: Outcome) -> bool:
    return Condition.FAILED in outcome_conditions(outcome)


def achieved(outcome: Outcome, effect: int) -> int:
    change = {Outcome.PARTIAL: -1, Outcome.SUCCESS: 0, Outcome.CRITICAL: 1}
    return max(0, effect + change[outcome]) if outcome in change else 0


def one_to_five(outcome: Outcome) -> int:
    """The row that many tables share, on which a 1 is just a 1 to 3."""
    return {Outcome.PARTIAL: 2, Outcome.SUCCESS: 3, Outcome.CRITICAL: 5}.get(outcome, 1)


def action_xp(position: str, outcome: Outcome) -> Sum:
    if position == "desperate":
        return Sum.of("A Desperate roll", 1, "topic/xp")
    return Sum().plus("Failed with a consequence", bool(position) and has_failed(outcome), "topic/xp")


def plan_fortune(choices: FortuneChoices) -> Plan:
    return Plan(Sum.of("Fortune", choices.pool, "topic/fortune-roll"))
