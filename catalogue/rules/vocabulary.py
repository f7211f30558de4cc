"""When a modifier applies, what multiplies it, and the other closed lists that entries are made from."""

from catalogue.rules.actions import ACTIONS, ATTRIBUTES, SUBJECT_TRAITS, TRACKS

SCHOOLS = ("shield", "healing", "storage", "illusion", "movement", "divination", "elemental")
APPROACHES = ("direct", "careful", "tricky", "stealthy", "social", "noble")
GEAR = ("weapons and armour", "tools", "adventuring supplies")

STATES = {
    "at_war": ("The kingdom is at war", "wars", 1),
    "three_allies": ("Three groups are at +3", "allies", 3),
    **{f"chaos_{least}": (f"Chaos is {least} or more", "chaos", least) for least in range(1, 10)},
}
"""Each holds while a count is at least a number."""

OUTCOMES = {
    "fumbled": "It is a fumble",
    "failed": "It is a failure or fumble",
    "clean": "It is a success or critical",
    "critical": "It is a critical",
    "painless": "The resistance cost no Stress",
}
"""Known only after the dice."""

CONDITIONS = {
    "Entry": {"chosen": "It concerns what was chosen with this entry"},
    "Roll": {
        "action_roll": "An action roll",
        "resistance": "A resistance roll",
        "gather": "Gather Information",
        "explosion": "Calming an explosion",
        "pushed": "She pushes",
        "bargain": "She takes a Devil's Bargain",
        "specialty": "Her Specialty applies",
        "weapon": "Her weapon helps",
        "magic": "She uses magic",
        "wild_magic": "She uses wild magic",
        "social": "It is social",
        "opposed": "The opposition has a Tier",
        "enemy": "It is against a group at war",
        "aided": "She has an Assist, a Set Up or other help",
        "protect": "She Protects someone",
        "leads_group": "She leads a group action",
        "traded": "Position is traded for Effect",
        "controlled": "The Position is Controlled",
    },
    "Outcome": OUTCOMES,
    "Attribute": {name: name.capitalize() for name in ATTRIBUTES},
    "Action": {name: name.capitalize() for name in ACTIONS},
    "Spell": {f"casts_{name}": f"She casts {name.capitalize()}" for name in SCHOOLS},
    "Subjects": {
        "commanded": "Subjects are commanded",
        "led": "Subjects are led",
        "abroad": "Subjects leave the kingdom",
        "fairy": "The subjects are fairies",
        "idle": "The subjects did nothing this game session",
    },
    "Approach": {f"{name}_approach": f"The {name.capitalize()} approach" for name in APPROACHES},
    "Activity": {
        "free_time": "Any Free Time action",
        "calm_the_wilds": "Calm The Wilds",
        "train": "Train",
        "indulge": "Indulge",
        "borrow": "Borrow Something Special",
        "recover": "Recover",
        "investigate": "Investigate",
        "reach_out": "Any Reach Out",
        "improve_relations": "Reach Out to improve relations",
        "project": "Any project",
        "shield_project": "Upgrading the shields",
        "land_project": "Claiming Land",
        "report_project": "Writing a report",
        "advance_tier": "Advancing a Tier",
    },
    "Moment": {
        "used": "She uses it, by its button",
        "taken": "This obsession is taken",
        "scene": "During a scene",
        "engagement": "The engagement roll",
        "rewards": "Rewards Earned",
        "complications": "Complications",
        "session_end": "The game session ends",
        "measure_ends": "This measure ends",
        "surge": "A surge breaks out",
        "stage_surge": "Chaos Sets The Stage brings a surge",
        "wild_rose": "Wild rises",
        "calmed": "She lowers Chaos",
        "protects": "She steps in to Protect",
        "scarred": "A princess takes a heart scar",
        "retired": "A princess retires",
    },
    "Kingdom": {
        "succeeded": "The affair succeeded",
        **{name: label for name, (label, _, _) in STATES.items()},
    },
}

COUNTS = {
    "allies": "group at +3",
    "wars": "group at −3",
    "land": "point of Land",
    "next_tier": "level of Tier + 1",
    "four_treasure": "4 Treasure held",
    "chaos": "point of Chaos",
    "chaos_removed": "point of Chaos that she removed",
    "tier_gap": "Tier that the opposition has over her",
    "pushes": "Push that costs Stress",
    "two_failures": "two failures in her group, rounded up",
    "scale": "point of the subjects' scale",
    "best_dots": "dot in her best Action",
    **{f"{name}_dots": f"dot in her {name.capitalize()}" for name in ACTIONS},
}
"""What an amount can be multiplied by."""

PERIODS = {"scene": "once a scene", "affair": "once an affair", "session": "once a game session"}

ROW_EFFECTS = {
    "destructive-surge": "The GM picks what the Destructive Surge costs",
    "favour": "Refusing costs Standing or relations",
    "heal-harm": "Every princess heals one level of Harm",
    "gain-treasure": "The kingdom gains 1d4 Treasure",
    "regain-spark": "Princesses roll to regain Spark",
    "lose-spark": "A princess rolls to keep her Spark",
}
"""A random table's row may end with one of these in braces."""

TRIGGER_SIGNS = {
    "threat": "An affair against a threat succeeded",
    "treasure": "Treasure was found",
    "report": "A report was submitted",
    "strong-shields": "The shields are strong",
    "growth": "The kingdom grew",
    "ally": "A group is at +3",
    "relations": "Relations improved",
}
"""A focus's XP trigger may end with one of these in braces, and is then ticked when that has happened."""

CHOICES = {
    "trait": "A subject trait",
    "attribute": "An Attribute",
    "track": "An Attribute or Heart",
    "gear": "A kind of gear",
    "strength": "A subject strength",
    "court": "A court",
    "princess": "Another princess",
    "text": "Anything, in words",
}
LISTED_CHOICES = {"trait": SUBJECT_TRAITS, "attribute": ATTRIBUTES, "track": TRACKS, "gear": GEAR}


def flat(groups: dict[str, dict[str, str]]) -> dict[str, str]:
    return {name: label for group in groups.values() for name, label in group.items()}
