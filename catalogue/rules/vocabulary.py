"""The small closed lists that entries are made from."""

from catalogue.rules.actions import ATTRIBUTES, SUBJECT_TRAITS, TRACKS

SCHOOLS = ("shield", "healing", "storage", "illusion", "movement", "divination", "elemental")
APPROACHES = ("direct", "careful", "tricky", "stealthy", "social", "noble")
GEAR = ("weapons and armour", "tools", "adventuring supplies")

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
