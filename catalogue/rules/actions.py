"""The Attributes and Actions. Their names are fixed, because every sheet has a box for each."""

ACTIONS_OF = {
    "insight": ("lofty", "flowing", "supple", "solid"),
    "prowess": ("flash", "swift", "grace", "pulse"),
    "resolve": ("stylish", "chatty", "foxy", "tender"),
}
ATTRIBUTES = tuple(ACTIONS_OF)
ATTRIBUTE_OF = {action: attribute for attribute, actions in ACTIONS_OF.items() for action in actions}
ACTIONS = tuple(ATTRIBUTE_OF)
PURPOSES = {
    "lofty": "Reach far",
    "flowing": "Spot and search",
    "supple": "Make and mend",
    "solid": "Study and plan",
    "flash": "Fight and endure",
    "swift": "Run and leap",
    "grace": "Dodge and hide",
    "pulse": "Trust instinct",
    "stylish": "Lead and dazzle",
    "chatty": "Talk and listen",
    "foxy": "Bluff and barter",
    "tender": "Soothe hearts",
}
"""What each Action is for, in few enough words for its button."""
TRACKS = (*ATTRIBUTES, "heart")
"""Where a princess marks XP."""
SUBJECT_TRAITS = ("fitness", "wit", "charm", "whimsy")


def labelled(names: tuple[str, ...]) -> list[tuple[str, str]]:
    return [(name, name.capitalize()) for name in names]
