"""The game's kinds of catalogue entry, and the facts that its rules read from them."""

from catalogue.rules.facts import Fact
from side_games.facets.rules.scales import HARMS, LARGE, RANGES, TRAITS, TYPES

OUTCOME = "facets-outcome"
WEAPON = "facets-weapon"
ARMOUR = "facets-armour"
DANGER = "facets-danger"
TOPIC = "facets-topic"

# The entries that the code names.
UNARMED = f"{WEAPON}/bare-hands"
UNARMOURED = f"{ARMOUR}/clothing"
BLEEDING = f"{DANGER}/bleeding"

_YES_NO = ("no", "yes")

KINDS: dict[str, tuple[str, dict[str, Fact]]] = {
    TOPIC: ("Facet conflicts: rules", {}),
    OUTCOME: (
        "Facet conflicts: outcomes",
        {
            "dealt": Fact("Harm dealt", "none", HARMS),
            "taken": Fact("Harm taken", "none", HARMS),
            "death": Fact("Facing Death leaves her", "dead", ("mauled", "incapacitated", "dead")),
        },
    ),
    WEAPON: (
        "Facet conflicts: weapons",
        {
            "attack": Fact("Attack type", "none", (*TYPES, LARGE)),
            "range": Fact("Range", "near", RANGES),
            "polearm": Fact("Polearm", "no", _YES_NO),
            "condition": Fact("Usual condition", "Broken Bone"),
        },
    ),
    ARMOUR: ("Facet conflicts: armour", {"protection": Fact("Protection type", "none", (*TYPES, LARGE))}),
    DANGER: (
        "Facet conflicts: dangers",
        {
            "works": Fact("Works as", "attack", ("attack", "trap", "element", "drain", "poison", "fear")),
            "ticks": Fact("Ticks each", "never", ("never", "turn", "second turn", "scene")),
            "attack": Fact("Attack type", "regular", TYPES),
            "trait": Fact("Faced with", "any", ("any", *TRAITS)),
            "condition": Fact("Usual condition", "Shaken"),
            "potency": Fact("Usual potency facets", ()),
        },
    ),
}
