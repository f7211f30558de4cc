from campaigns.registry import ModelSource, path_to
from catalogue.rules.facts import Fact
from side_games.games import Game
from side_games.realm.models import Realm, Settlement
from side_games.realm.rules.stats import STATS

_STATS = {stat: Fact(stat.capitalize(), 0, low=-10, high=10) for stat in STATS}
LOOKS = ("plains", "forest", "hills", "mountains", "marsh", "desert", "water", "wilds")

GAME = Game(
    "realm",
    "Realm turns",
    "A monthly strategy game for kingdoms that share a hex map. Give orders when you have time, and the site does the sums.",
    {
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
    },
    # By name alone: names are public, and the rest of a realm is for its circle.
    [
        ModelSource(
            model=Realm,
            heading="Realms",
            label="realm",
            url=lambda realm: path_to(realm, "realm_page", realm.ref),
            rank=80,
        ),
        ModelSource(
            model=Settlement,
            heading="Settlements",
            label="settlement",
            url=lambda settlement: path_to(settlement, "realm_map"),
            only={"part_of": None},
            rank=81,
        ),
    ],
)
