"""The game's ladders. A rung is stored as its place in the ladder."""

TRAITS = ("agility", "vigor", "spirit")
TYPES = ("none", "light", "regular", "heavy", "massive")
LARGE = "large"
RANGES = ("close", "near", "medium", "long", "far", "distant")
CLOSE = RANGES.index("close")
NEAR = RANGES.index("near")
MEDIUM = RANGES.index("medium")
HARMS = ("none", "scratch", "wound", "condition")
NONE = HARMS.index("none")
SCRATCH = HARMS.index("scratch")
WOUND = HARMS.index("wound")
CONDITION = HARMS.index("condition")
MOST_HARM = 20
SIZES = {-2: "Tiny", -1: "Small", 0: "Human-sized", 1: "Large", 2: "Enormous", 3: "Gigantic", 4: "Colossal"}
NUMBERS = ("Alone", "A handful", "A band", "A company", "A host", "An army")

HERO = "hero"
MOST_FACETS = {"lesser": 1, "mundane": 3, "greater": 6}
"""How many of an opponent's facets can count in one roll."""
MOST_POTENCY = 5


def weight_of(type_name: str) -> int:
    """Large is not a rung of its own: it counts as heavy."""
    return TYPES.index("heavy" if type_name == LARGE else type_name)


def harm_name(level: int) -> str:
    if level > CONDITION:
        more = level - CONDITION
        steps = "step" if more == 1 else "steps"
        return f"a condition and {more} more health {steps}"
    return f"a {HARMS[level]}" if level else "no harm"


def listed(text: str) -> tuple[str, ...]:
    """Names that were typed with commas between them."""
    names = (part.strip() for part in text.split(","))
    return tuple(name for name in names if name)
