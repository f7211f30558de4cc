"""The sums of the post-affair phases."""

from collections.abc import Sequence

from campaigns.rules.sums import Sum, counted
from catalogue.rules.conditions import Condition
from catalogue.rules.modifiers import Modifiers
from catalogue.rules.targets import Target

# Where an affair can stand, in order.
STEPS = {
    "prepared": "Prepared",
    "affair": "Affair",
    "rewards": "Rewards Earned",
    "chaos": "Chaos Grows",
    "complications": "Complications",
    "free-time": "Free Time",
    "winding-down": "Winding Down",
    "done": "Done",
}
# The steps of an aftermath, in order.
PHASES = ("rewards", "chaos", "complications", "free-time", "winding-down")
UNSPENT_ACTIONS = "actions"
# What an aftermath can leave owed.
OWED_STEPS = {**{step: STEPS[step] for step in PHASES}, UNSPENT_ACTIONS: "Unspent Free Time"}
# What the table's stepper shows: those steps, between the opening and the close of a game session.
STEPPER = {
    "stage": "Stage",
    "affair": "Affair",
    "rewards": "Rewards",
    "chaos": "Chaos",
    "complications": "Complications",
    "free-time": "Free Time",
    "winding-down": "Winding Down",
    "advancement": "Advancement",
}
# How the party behaved in the wild lands: its label, and the Chaos that it adds.
WILDS = {
    "none": ("No time in the wilds", 0),
    "quiet": ("Quiet in the wilds", 0),
    "rough": ("A bit rough in the wilds", 2),
    "noisy": ("Noisy in the wilds", 4),
    "rowdy": ("Rowdy in the wilds", 6),
}
# The affair's fields that each step's sums are made from.
INPUTS = {
    "rewards": ("succeeded", "threat_tier", "standing_adjustment", "treasure_found", "valuables_sold"),
    "chaos": ("wilds", "chaos_adjustment"),
    "complications": (
        "complication_die",
        "complication_adds_chaos",
        "complication_is_secret",
        "complication_is_later",
        "complication_shift",
        "complication_adjustment",
    ),
    "free-time": ("closing_chaos_adjustment",),
    "winding-down": (),
}
BEFORE_COMPLICATIONS = ("rewards", "chaos")
DESTRUCTIVE_SURGE = "destructive-surge"
BY_THE_GM = "The GM's adjustment"


def step_after(step: str) -> str:
    order = list(STEPS)
    return order[min(order.index(step) + 1, len(order) - 1)]


def phases_passed(start: str, stop: str) -> list[str]:
    """The steps of an aftermath that the table leaves behind, in going from one step to another."""
    order = list(STEPS)
    return [step for step in order[order.index(start) : order.index(stop)] if step in PHASES]


def reward_standing(succeeded: bool, tier: int, threat_tier: int | None, modifiers: Modifiers) -> Sum:
    if not succeeded:
        return Sum.of("The affair failed", 0) + modifiers.sum(Target.REWARD_STANDING)
    standing = Sum.of("The affair succeeded", 2)
    if threat_tier is not None:
        label = f"A Tier {threat_tier} threat, at Tier {tier}"
        standing = standing.plus(label, threat_tier - tier, "topic/tier")
    return standing.at_least(0) + modifiers.when(Condition.SUCCEEDED).sum(Target.REWARD_STANDING)


def reward_treasure(succeeded: bool, found: int, sold: int, promised: Sum, modifiers: Modifiers) -> Sum:
    treasure = Sum.of("Found or paid", found).plus("Valuables sold", sold)
    if succeeded:
        treasure += promised
        modifiers = modifiers.when(Condition.SUCCEEDED)
    return treasure + modifiers.sum(Target.REWARD_TREASURE)


def wild_magic_chaos(dice_and_surges: int) -> int:
    if dice_and_surges <= 2:
        return 0
    if dice_and_surges <= 5:
        return 2
    return 4 + max(0, dice_and_surges - 9)


def chaos_growth(enemies: Sequence[str], wilds: str, dice: int, surges: int, modifiers: Modifiers) -> Sum:
    growth = Sum.of("The affair", 1, "topic/chaos-grows")
    for enemy in enemies:
        growth = growth.plus(f"War with {enemy}", 1, "topic/war")
    wilds_label, wilds_chaos = WILDS[wilds]
    growth = growth.plus(wilds_label, wilds_chaos)
    magic = counted(surges, "local surge")
    if dice:
        magic = f"{counted(dice, 'wild die', 'wild dice')} and {magic}"
    growth = growth.plus(magic, wild_magic_chaos(dice + surges), "topic/wild-magic")
    return growth + modifiers.sum(Target.CHAOS_GROWS)


def surge_cost(die: int) -> str:
    """The stat that a Destructive Surge strikes, when a die chooses."""
    if die <= 3:
        return "wild"
    if die <= 5:
        return "shield"
    return "standing"


def complication_roll(die: int, chaos: int) -> Sum:
    return Sum.of("The die", die, "topic/complications").plus("Chaos", chaos, "topic/chaos")
