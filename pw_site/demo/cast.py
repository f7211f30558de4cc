"""Who is in the demo."""

from typing import Any

PRINCESSES: list[dict[str, Any]] = [
    {
        "name": "Wren",
        "looks": "honey-crop-copper-fierce-classic-plaster",
        "court": "court/knight",
        "ability": "ability/poised-push",
        "dots": {"flash": 2, "swift": 2, "pulse": 1, "stylish": 1, "flowing": 1},
        "specialty": "Lanterns",
        "weapon": "A lamplighter's pole",
        "indulgence": "Midnight swims",
    },
    {
        "name": "Isolde",
        "looks": "cocoa-long-silver-dreamy-stars-earrings",
        "court": "court/caller",
        "ability": "ability/arcane-push",
        "dots": {"lofty": 2, "flowing": 2, "solid": 1, "grace": 1, "chatty": 1},
        "specialty": "Thunderstorms",
        "weapon": "A brass weathervane",
        "indulgence": "Tragic novels",
    },
    {
        "name": "Marzipan",
        "looks": "peach-buns-rose-merry-tiara-pearls",
        "court": "court/diva",
        "ability": "ability/star-power",
        "dots": {"stylish": 2, "chatty": 2, "foxy": 1, "supple": 1, "swift": 1},
        "specialty": "Confectionery",
        "weapon": "An enormous whisk",
        "indulgence": "Hats",
        "companion": "companion/pet",
    },
    {
        "name": "Bramble",
        "looks": "chestnut-curls-walnut-bright-flowers-spectacles",
        "court": "court/witch",
        "ability": "ability/arcane-composure",
        "dots": {"supple": 2, "solid": 2, "tender": 1, "pulse": 1, "grace": 1},
        "specialty": "Hedgerows",
        "weapon": "Silver secateurs",
        "indulgence": "Pressing flowers",
        "scar": "scar/overprotective",
    },
]
SUCCESSORS = ("Juniper", "Ottoline", "Saffron", "Clementine", "Thistle", "Marisol", "Pomona", "Linnet")
AFFAIRS = [
    ("The moths that ate the moon", "The moth queen"),
    ("A library has wandered into the orchard", "An overdue dragon"),
    ("Tea with the Noble Traders", "A very polite auditor"),
    ("The bridge that asks riddles", "The bridge"),
    ("Something is nesting in the border shields", "A glass heron"),
    ("The great jam elemental", "The jam"),
]
