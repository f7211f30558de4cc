"""The terrains that a kingdom can be drawn in."""

import re
from dataclasses import dataclass

_DISTANT_PAINTS = ("sky", "haze", "far", "near", "hill")
_CLOSE_PAINTS = ("outland", "grass", "verge", "road", "leaf", "bloom", "roof", "slate")


@dataclass(frozen=True)
class Terrain:
    name: str
    label: str
    setting: str
    """Completes "It lies …"."""
    hints: str
    """Words that suggest it, in a group's own description of their land."""
    horizon: str
    plants: tuple[str, ...]
    outskirts: tuple[str, ...]
    """What is scattered beyond the border."""
    distant_colours: str
    """By day, for each of `_DISTANT_PAINTS`."""
    close_colours: str
    """By day, for each of `_CLOSE_PAINTS`."""
    is_scalloped: bool = False

    @property
    def paints(self) -> dict[str, str]:
        colours = f"{self.distant_colours} {self.close_colours}".split()
        return {
            name: f"#{colour}" for name, colour in zip(_DISTANT_PAINTS + _CLOSE_PAINTS, colours, strict=True)
        }


TERRAINS = {
    terrain.name: terrain
    for terrain in (
        Terrain(
            name="meadow",
            label="Meadow",
            setting="among flowering meadows",
            hints="meadow field flower grass",
            horizon="hills",
            plants=("blossom-tree", "round-tree", "sheep", "shrub"),
            outskirts=("tuft", "round-tree", "tuft", "shrub"),
            distant_colours="8fcbee fdf3da b9d9cf a5cf9f 8dbf88",
            close_colours="84b67c bfe093 8ab866 f5e3b5 74b565 ffc2d6 e56b8c 7b8fd0",
        ),
        Terrain(
            name="forest",
            label="Forest",
            setting="in a deep forest",
            hints="forest wood tree jungle pine",
            horizon="woods",
            plants=("fir", "round-tree", "fir", "bunny", "blossom-tree"),
            outskirts=("fir", "fir", "round-tree"),
            distant_colours="93d0d6 f6f5d2 add3bf 79b197 64a07e",
            close_colours="5c976f a9d385 72a75d ead6a4 5ba55f fff0a8 d9674f 4f8f94",
        ),
        Terrain(
            name="orchard",
            label="Lantern orchard",
            setting="among autumn orchards, hung with lanterns",
            hints="orchard lantern autumn harvest",
            horizon="hills",
            plants=("lantern-tree", "lantern-tree", "blossom-tree", "lantern-tree", "fir", "bunny"),
            outskirts=("tuft", "round-tree", "tuft", "shrub"),
            distant_colours="8fc8ee ffe6bf dcc3d6 e6c08e cdb46e",
            close_colours="a9b565 d5e592 9db75c fdf0cf f5a24e d9483f c9506b 5f8fa8",
        ),
        Terrain(
            name="crystal",
            label="Crystal",
            setting="among crystal spires",
            hints="crystal gem glass diamond jewel",
            horizon="shards",
            plants=("crystals", "gem-tree", "crystals"),
            outskirts=("crystals", "sparkle", "gem-tree"),
            distant_colours="a5aef0 fde6f4 c9c2f5 b0a7e8 9d92dc",
            close_colours="9489d2 d5d3f8 a59ee2 f7f1ff 7fd6dc f7b0e0 8a6bdb 53b4cf",
        ),
        Terrain(
            name="candy",
            label="Candy",
            setting="in a land of sweets",
            hints="candy sweet sugar chocolate cake",
            horizon="puddings",
            plants=("lollipop", "candy-cane", "blossom-tree"),
            outskirts=("lollipop", "flowers", "candy-cane"),
            distant_colours="9fdfe2 fff1e2 dcae96 f8bcd0 f0a3c0",
            close_colours="e999b8 ffdbe6 ee9fbd fff6d8 8edcbc ff7fa8 ef5f92 58bfb0",
            is_scalloped=True,
        ),
        Terrain(
            name="cloud",
            label="Cloud",
            setting="high on the clouds",
            hints="cloud sky floating rainbow",
            horizon="cloudbanks",
            plants=("puff-tree", "puff", "puff-tree"),
            outskirts=("puff", "puff", "sparkle"),
            distant_colours="7fb6f0 ffe6e6 fbeef6 dfe2fa cbd2f6",
            close_colours="b4c4f2 fcfbff bcc3ee ffe9b4 f9cde2 ffd76e 6f9be6 c58ada",
            is_scalloped=True,
        ),
        Terrain(
            name="snow",
            label="Snowy peaks",
            setting="under snowy peaks",
            hints="snow ice icy frozen winter mountain glacier",
            horizon="peaks",
            plants=("snowy-fir", "snowy-fir", "snowman", "snowy-fir", "bunny", "snowy-fir"),
            outskirts=("snowy-fir", "snowy-fir", "sparkle"),
            distant_colours="94bfe6 f6eef4 aebfe0 dbe6f5 c3d3ec",
            close_colours="b9cde8 f7fbff aac2e2 dccfc6 7fb5ac e2566d d2566d 5a84c4",
        ),
        Terrain(
            name="desert",
            label="Desert",
            setting="among desert dunes",
            hints="desert sand dune oasis canyon",
            horizon="dunes",
            plants=("palm", "cactus", "palm", "cactus"),
            outskirts=("cactus", "tuft", "tuft"),
            distant_colours="7fcbdc ffe9c0 eab596 f0c68e e3ae74",
            close_colours="dca66b f8e2a8 d9b26c fff6dd 68b07a f57f9c 2fa5a8 d97a55",
        ),
        Terrain(
            name="island",
            label="Island",
            setting="on an island in a bright sea",
            hints="island sea ocean coast beach lake shore",
            horizon="sea",
            plants=("palm", "palm", "shell", "shrub"),
            outskirts=("ripple",),
            distant_colours="86cdf2 fff3dc a9cfd0 7fd0de f1dfae",
            close_colours="56b7d2 bde397 f1dfae fbf0cf 4fb078 ffb3b0 f07a66 4d8fd1",
        ),
        Terrain(
            name="mushroom",
            label="Mushroom marsh",
            setting="in a marsh of giant mushrooms",
            hints="mushroom toadstool marsh swamp fungus bog",
            horizon="caps",
            plants=("toadstool", "glowcaps", "toadstool", "shrub"),
            outskirts=("toadstool", "tuft", "glowcaps"),
            distant_colours="b5a8de fbe9d4 cfaccf 8dbcab 77aa9b",
            close_colours="69a094 addaae 72ad8c efe0c0 5fae8e f6b6dc b85aa0 5f7fbf",
        ),
    )
}
USUAL = TERRAINS["meadow"]


def terrain_for(chosen: str, description: str) -> Terrain:
    """The one that the group chose, or until then the first that their description hints at."""
    if chosen in TERRAINS:
        return TERRAINS[chosen]
    for word in re.findall(r"[a-z]+", description.lower()):
        for terrain in TERRAINS.values():
            if {word, word.removesuffix("s")} & set(terrain.hints.split()):
                return terrain
    return USUAL
