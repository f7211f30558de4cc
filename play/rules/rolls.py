"""From a sheet and a player's choices to a pool, an Effect and a cost."""

from dataclasses import dataclass, field

from campaigns.rules.clocks import STANDARD_EFFECT
from campaigns.rules.sums import Sum
from catalogue.rules.actions import ATTRIBUTE_OF
from catalogue.rules.modifiers import Modifiers
from dice.service import Outcome, PoolResult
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
PUSH_COST = 2
WORST_RESISTANCE = 5
ROLL_TARGETS = ("dice", "effect", "position", "ticks", "push_cost")


@dataclass(frozen=True)
class ActionChoices:
    action: str
    position: str = ""
    """Free Time rolls have none."""
    effect: int = STANDARD_EFFECT
    bonus: tuple[str, ...] = ()
    push: str = ""
    """How a Push for Effect is paid: `stress`, `bargain`, or not at all."""
    push_to_act: str = ""
    harm: tuple[int, ...] = ()
    """The levels of Harm that hinder this roll."""
    extra_dice: int = 0
    offers: tuple[str, ...] = ()
    clock: str = ""


@dataclass(frozen=True)
class ResistChoices:
    attribute: str
    harm_level: int = 0
    harm_text: str = ""
    extra_dice: int = 0
    offers: tuple[str, ...] = ()
    roll: str = ""
    """The roll whose consequence it is."""


@dataclass(frozen=True)
class FortuneChoices:
    pool: int = 1
    question: str = ""
    clock: str = ""
    secret: bool = False


@dataclass(frozen=True)
class Plan:
    """A roll, just before the dice."""

    pool: Sum
    effect: Sum | None = None
    position: str = ""
    stress: Sum = field(default_factory=Sum)
    modifiers: Modifiers = field(default_factory=Modifiers)
    offer_targets: tuple[str, ...] = ()
    most_stress: int = 0
    """What the dice may add to its cost."""


def effect_name(effect: int) -> str:
    return f"{EFFECTS[max(-1, min(4, effect))]} Effect"


def plan_action(sheet: Sheet, choices: ActionChoices, *tags: str, against: Sum | None = None) -> Plan:
    """`against` is what Tier and relations add to Effect."""
    pushes = [how for how in (choices.push, choices.push_to_act if 3 in sheet.harm else "") if how]
    modifiers = sheet.modifiers.accepting(choices.offers).when(
        *tags,
        choices.action,
        ATTRIBUTE_OF[choices.action],
        "pushed" if pushes else "",
        "bargain" if "bargain" in pushes else "",
        "specialty" if "specialty" in choices.bonus else "",
    )
    harm = {level for level in choices.harm if level in sheet.harm}

    pool = Sum.of(choices.action.capitalize(), sheet.dots.get(choices.action, 0), f"action/{choices.action}")
    for name, label in BONUS_DICE.items():
        pool = pool.plus(label, name in choices.bonus, "topic/bonus-dice")
    pool = pool.plus("Level 1 Harm", -(1 in harm), "topic/harm") + modifiers.sum("dice")

    effect = Sum.of(effect_name(choices.effect), choices.effect, "topic/effect") + (against or Sum())
    effect = effect.plus("Traded for a die", -("shortcut" in choices.bonus), "topic/bonus-dice")
    effect = effect.plus(
        "Devil's Bargain" if choices.push == "bargain" else "Push", bool(choices.push), "topic/push"
    )
    effect = effect.plus("Level 2 Harm", -(2 in harm), "topic/harm") + modifiers.sum("effect")

    stress = Sum()
    for _ in range(pushes.count("stress")):
        stress += (Sum.of("Push", PUSH_COST, "topic/push") + modifiers.best_discount("push_cost")).at_least(0)
    position = choices.position and safer(choices.position, modifiers.sum("position").total)
    return Plan(
        pool.plus("Other dice", choices.extra_dice), effect, position, stress, modifiers, ROLL_TARGETS
    )


def safer(position: str, steps: int) -> str:
    return POSITIONS[max(0, min(len(POSITIONS) - 1, POSITIONS.index(position) - steps))]


def has_consequence(outcome: Outcome) -> bool:
    return outcome not in (Outcome.SUCCESS, Outcome.CRITICAL)


def action_xp(position: str, outcome: Outcome) -> Sum:
    if position == "desperate":
        return Sum.of("A Desperate roll", 1, "topic/xp")
    return Sum().plus("Failed with a consequence", outcome in (Outcome.FUMBLE, Outcome.FAILURE), "topic/xp")


def plan_resistance(sheet: Sheet, choices: ResistChoices) -> Plan:
    attribute = choices.attribute
    modifiers = sheet.modifiers.accepting(choices.offers).when("resistance", attribute)
    pool = Sum.of(attribute.capitalize(), sheet.rating(attribute), f"attribute/{attribute}")
    pool = (pool + modifiers.sum("resistance_dice")).plus("Other dice", choices.extra_dice)
    return Plan(pool, modifiers=modifiers, offer_targets=("resistance_dice",), most_stress=WORST_RESISTANCE)


def resistance_cost(result: PoolResult) -> Sum:
    if result.outcome is Outcome.CRITICAL:
        return Sum.of("A critical clears 1", -1, "topic/resistance")
    return Sum.of("Resisting", 6, "topic/resistance").plus("The die", -result.read)


def plan_fortune(choices: FortuneChoices) -> Plan:
    return Plan(Sum.of("Fortune", choices.pool, "topic/fortune-roll"))
