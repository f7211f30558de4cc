"""The parts that a drawn portrait is made of. Their names are stored, so none is ever renamed."""

import hashlib
from collections.abc import Mapping

SKINS = {
    "porcelain": "#fde7da",
    "peach": "#f7cfae",
    "honey": "#e5b07e",
    "amber": "#c98c5a",
    "chestnut": "#a66a42",
    "cocoa": "#7d4b30",
    "mint": "#bfe0c4",
}
HAIR_COLOURS = {
    "ink": "#2e2438",
    "walnut": "#5c3626",
    "copper": "#cc5c2b",
    "butter": "#f2cd72",
    "silver": "#c3c0d8",
    "rose": "#ee8db4",
    "sea": "#3f9bb0",
}
PARTS = {
    "skin": tuple(SKINS),
    "hair": ("long", "bob", "buns", "braids", "curls", "crop", "scarf"),
    "colour": tuple(HAIR_COLOURS),
    "eyes": ("bright", "merry", "winking", "dreamy", "fierce", "starry", "startled"),
    "crown": ("classic", "tiara", "flowers", "moon", "antlers", "paper", "stars"),
    "touch": ("nothing", "freckles", "spectacles", "plaster", "earrings", "paint", "pearls"),
}
"""In the order in which a code lists them, as in `honey-bob-ink-merry-tiara-freckles`."""
# Chance draws among the first few of each part. These stay fixed, so that a new option changes nobody's face.
_DRAWN_FROM = {"skin": 6, "hair": 7, "colour": 7, "eyes": 7, "crown": 7, "touch": 7}
CODE = "-".join(f"(?:{'|'.join(options)})" for options in PARTS.values())

COURT_COLOURS = {
    "caller": "#c2452d",
    "witch": "#5f4bb0",
    "knight": "#2f66a8",
    "dancer": "#17807e",
    "diva": "#b07812",
    "darling": "#c7457f",
    "wildheart": "#47812f",
    "artificer": "#80604b",
    "crown": "#8a6a2c",
}
"""As in pieces.css. Every homebrew court wears the last."""


def dress_of(court: str) -> str:
    slug = court.removeprefix("court/")
    return slug if slug in COURT_COLOURS else "crown"


def parts_of(code: str) -> dict[str, str]:
    return dict(zip(PARTS, code.split("-"), strict=True))


def code_of(parts: Mapping[str, str]) -> str:
    return "-".join(parts[part] for part in PARTS)


def looks_from(seed: str) -> str:
    """The same seed always gives the same looks."""
    numbers = hashlib.sha256(seed.encode()).digest()
    drawn = zip(PARTS.items(), numbers, strict=False)
    return "-".join(options[number % _DRAWN_FROM[part]] for (part, options), number in drawn)


def blend(colour: str, other: str, share: float) -> str:
    """`share` is how much of the other colour goes in."""
    pairs = zip(bytes.fromhex(colour[1:]), bytes.fromhex(other[1:]), strict=True)
    return "#" + bytes(round(own + (theirs - own) * share) for own, theirs in pairs).hex()
