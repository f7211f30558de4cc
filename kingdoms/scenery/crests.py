"""A crest is a shape in one colour, with a charge and a border in another. All fit a square of 48."""

from dataclasses import dataclass
from zlib import crc32

# The right half of each. The left is its mirror image.
SHAPES = {
    "shield": "M0-22Q10-17 20-19V0Q20 15 0 22",
    "roundel": "M0-21A21 21 0 0 1 0 21",
    "heart": "M0-14C8-27 25-19 22-3Q19 11 0 22",
    "lozenge": "M0-22Q14-14 22 0Q14 14 0 22",
    "banner": "M0-21H18V22L0 15",
}
COLOURS = {
    "rose": "#c23d6e",
    "red": "#b8352f",
    "amber": "#b5651a",
    "green": "#2f7d4f",
    "teal": "#177d84",
    "blue": "#3263b5",
    "violet": "#6f48b0",
    "midnight": "#2f2750",
}
TRIMS = {"gold": "#f8d26a", "silver": "#f6f3fa", "blush": "#ffcbdc", "mint": "#bdf0d8"}
CHARGES = {
    "crown": "M-10 6l-2-14 7 6 5-9 5 9 7-6-2 14zM-10 8h20v2h-20z",
    "star": "M0-13l3.6 7.8 8.4 1-6.2 5.8 1.6 8.4L0 5.8-7.4 10l1.6-8.4L-12-4.2l8.4-1z",
    "heart": "M0 10C-20-3-8-16 0-6C8-16 20-3 0 10z",
    "moon": "M2-12a11 11 0 1 0 9 15a9 9 0 0 1-9-15z",
    "flower": "M-3-5c-7-10 13-10 6 0c8-10 14 9 2 6c12 4-4 16-5 3c-1 13-17 1-5-3c-12 3-6-16 2-6z",
    "tower": "M-8 10l2-14-3-2v-6h4v3h3v-3h4v3h3v-3h4v6l-3 2 2 14H3V5a3 3 0 0 0-6 0v5z",
    "tree": "M0-13l7 9H4l6 9H2v6h-4V5h-8l6-9h-3z",
    "gem": "M-6-10H6l5 6h-22zM-11-2h22L0 11z",
    "lantern": "M-2-13h4v2l5 4H-7l5-4zM-7-5H7L5 7H-5zM0-3q-5 7 0 8q5-1 0-8zM-6 8H6v2H-6z",
    "butterfly": "M-1-2C-6-16-18-6-7 0C-15 8-3 13-1 2zM1-2C6-16 18-6 7 0C15 8 3 13 1 2z",
    "cat": "M-10-11l6 4h8l6-4v11C10 12-10 12-10 0zM-7 0q2 3 5 0q-3-3-5 0zM2 0q3 3 5 0q-2-3-5 0z",
    "sword": "M0-14l3 4V2h5v3H2v6h-4V5h-6V2h5v-12z",
}
PARTS = {"shape": SHAPES, "colour": COLOURS, "charge": CHARGES, "trim": TRIMS}


@dataclass(frozen=True)
class Crest:
    shape: str
    colour: str
    charge: str
    trim: str

    def __str__(self) -> str:
        article = "an" if self.colour[0] in "aeiou" else "a"
        return f"a {self.trim} {self.charge} on {article} {self.colour} {self.shape}"

    @property
    def half_path(self) -> str:
        return SHAPES[self.shape]

    @property
    def charge_path(self) -> str:
        return CHARGES[self.charge]

    @property
    def field_paint(self) -> str:
        return COLOURS[self.colour]

    @property
    def trim_paint(self) -> str:
        return TRIMS[self.trim]


def crest_for(name: str, shape: str = "", colour: str = "", charge: str = "", trim: str = "") -> Crest:
    """Whatever has not been chosen follows from the kingdom's name."""
    number = crc32(name.encode())
    return Crest(
        shape=shape or "shield",
        colour=colour or list(COLOURS)[number % len(COLOURS)],
        charge=charge or list(CHARGES)[number // len(COLOURS) % len(CHARGES)],
        trim=trim or "gold",
    )
