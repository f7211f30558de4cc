"""The closed lists that modifiers are made from."""

from catalogue.rules.actions import ACTIONS, ATTRIBUTES

REMINDER = "reminder"

TARGETS = {
    "Kingdom": {
        "treasure_cap": "Treasure cap",
        "standing_gain": "Standing, whenever any is gained",
    },
    "Princess": {
        "stress_limit": "Stress limit",
        "action_cap": "Most dots in an Action",
    },
    "Rolls": {
        "dice": "Dice in a princess's roll",
        "effect": "Effect of a princess's roll",
        "position": "Position of an action roll (+1 is safer)",
        "ticks": "Ticks that a roll puts on a friendly clock",
        "push_cost": "Stress that a Push costs (only the best discount counts)",
        "resistance_dice": "Dice in a resistance roll",
    },
    "After an affair": {
        "reward_standing": "Standing in Rewards Earned",
        "reward_treasure": "Treasure in Rewards Earned",
        "chaos_grows": "Chaos in Chaos Grows",
        "free_time_actions": "Free Time actions of each princess",
        "training_xp": "XP from Train",
        "free_time_chaos": "Chaos when Free Time ends",
        "free_time_treasure": "Treasure when Free Time ends",
    },
    "At once, when an obsession is chosen": {
        "treasure_now": "Treasure",
        "chaos_now": "Chaos",
        "actions_now": "Her Free Time actions",
        "lasting_harm_now": "Harm that lasts until after the next affair",
        "complications_now": "Complications rolled",
    },
    "Other": {
        REMINDER: "Reminder: changes no number, shows the summary",
    },
}

CONDITIONS = {
    "Roll": {
        "action_roll": "An action roll",
        "resistance": "A resistance roll",
        "pushed": "She pushes",
        "bargain": "She takes a Devil's Bargain",
        "specialty": "Her Specialty applies",
    },
    "Attribute": {name: name.capitalize() for name in ATTRIBUTES},
    "Action": {name: name.capitalize() for name in ACTIONS},
    "Free Time": {
        "free_time": "Any Free Time roll",
        "calm_the_wilds": "Calm The Wilds",
        "project": "Project work",
        "improve_relations": "Reach Out to improve relations",
    },
    "Kingdom": {
        "succeeded": "The affair succeeded",
        "at_war": "The kingdom is at war",
    },
    "Entry": {
        "chosen": "It concerns what was chosen with this entry",
    },
}

COUNTS = {
    "allies": "For each group at +3",
    "wars": "For each group at −3",
}
"""What an amount can be multiplied by."""

ROW_EFFECTS = {
    "destructive-surge": "The GM picks what the Destructive Surge costs",
    "favour": "Refusing costs Standing or relations",
    "heal-harm": "Every princess heals one level of Harm",
    "gain-treasure": "The kingdom gains 1d4 Treasure",
    "regain-spark": "Princesses roll to regain Spark",
    "lose-spark": "A princess rolls to keep her Spark",
}
"""A random table's row may end with one of these in braces."""

CHOICES = {
    "trait": "A subject trait",
    "attribute": "An Attribute",
    "track": "An Attribute or Heart",
    "gear": "A kind of gear",
    "strength": "A subject strength",
    "text": "Anything, in words",
}


def flat(groups: dict[str, dict[str, str]]) -> dict[str, str]:
    return {name: label for group in groups.values() for name, label in group.items()}
