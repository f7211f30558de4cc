"""The kinds of rule entry that the game adds to the catalogue, each with its heading and its facts."""

from catalogue.rules.facts import Fact
from side_games.realm.rules.stats import STATS

_STATS = {stat: Fact(stat.capitalize(), 0, low=-10, high=10) for stat in STATS}
LOOKS = ("plains", "forest", "hills", "mountains", "marsh", "desert", "water", "wilds")

ENTRY_KINDS: dict[str, tuple[str, dict[str, Fact]]] = {
    "realm-topic": ("Realm turns", {}),
    "realm-terrain": (
        "Realm terrain",
        {
            **_STATS,
            "look": Fact("Drawn as", "plains", LOOKS),
            "goods": Fact("Goods", ()),
            "share": Fact("Share of a new map", 1, low=0, high=20),
        },
    ),
    "realm-law": ("Realm laws", _STATS),
    "realm-discovery": (
        "Realm discoveries",
        {
            **_STATS,
            "multiplier": Fact("Cost multiplier", 1, low=1, high=4),
            "gather": Fact("Gather level", 0, low=0, high=2),
            "terrain": Fact("Needs this terrain, by its slug", ""),
            "requires": Fact("Needs this discovery, by its slug", ""),
            "unmasks": Fact("Names attackers before the defence", "", ("", "yes")),
        },
    ),
    "realm-difficulty": ("Realm difficulties", {}),
}
