"""The picture's colours, by name. Night is worked out from day, except for whatever shines."""

from enum import StrEnum
from functools import cache

from kingdoms.scenery.terrains import TERRAINS


class Light(StrEnum):
    DAY = "day"
    NIGHT = "night"
    THEME = "theme"
    """Day, unless the page's stylesheet says that it is night."""


_IN_EVERY_TERRAIN = {
    "wall": "#fff4e0",
    "white": "#fffdf8",
    "stone": "#c5bccb",
    "wood": "#a06b48",
    "plank": "#e0b27c",
    "gold": "#f3c24f",
    "rose": "#ee7fa3",
    "blue": "#7fbbe8",
    "violet": "#9678d3",
    "ember": "#e06558",
    "pine": "#44907a",
    "lawn": "#8fcb7e",
    "water": "#93d6ee",
    "peach": "#fbd5b8",
    "tan": "#dfa877",
    "brown": "#bd8558",
}
# Each by day, and by night.
_LIGHTS_AND_DARKS = {
    "ink": ("#4d3148", "#1c1230"),
    "window": ("#9fd2ee", "#ffd968"),
    "lamp": ("#ffd861", "#ffe07d"),
    "halo": ("none", "#ffd968"),
    "glow": ("#fffbe6", "#ffc487"),
    "spark": ("#ffffff", "#fff3cf"),
    "magic": ("#aeeaf4", "#8fe3f2"),
    "sun": ("#fff2b0", "none"),
    "moon": ("none", "#fff3cf"),
    "bird": ("#6b5a78", "none"),
    "cloud": ("#ffffff", "#4a4182"),
    "wild": ("#5c4a7d", "#2c2050"),
    "briar": ("#7f69a3", "#4b3a7a"),
    "thorn": ("#3b2b56", "#150d29"),
    "chaos": ("#c43fb4", "#f58ae6"),
    "shield": ("#3fb0dd", "#8fe3f2"),
    "aura": ("#f5bd3c", "#ffd968"),
    "alarm": ("#d42f55", "#ff7d96"),
    "paper": ("#fffaf0", "#2c1b33"),
    "writing": ("#38222f", "#f6eadf"),
}
_MOONLIGHT = "#9094d4"
_DISTANT_MOONLIGHT = "#6462ae"
_TINTS = {
    "sky": "#2a1c48",
    "haze": "#9464b4",
    "far": _DISTANT_MOONLIGHT,
    "near": _DISTANT_MOONLIGHT,
    "hill": _DISTANT_MOONLIGHT,
    "outland": "#5460b4",
    "grass": "#6480d4",
    "verge": "#6678c0",
    "wall": "#cbbce6",
    "white": "#c0bcea",
    "roof": "#c4b0e4",
    "slate": "#b4b4ec",
    "rose": "#d0b8e4",
    "gold": "#e0d0d8",
    "leaf": "#b0b4e4",
    "ember": "#d0b8e4",
    "peach": "#d8c8e4",
    "tan": "#d8c8e4",
    "brown": "#d8c8e4",
}


def _under(light: str, colour: str) -> str:
    pairs = zip(bytes.fromhex(light[1:]), bytes.fromhex(colour[1:]), strict=True)
    return "#" + bytes(shine * own // 255 for shine, own in pairs).hex()


@cache
def paints(terrain: str, light: Light) -> dict[str, str]:
    if light is Light.THEME:
        return {name: f"var(--k-{name},{day})" for name, day in paints(terrain, Light.DAY).items()}
    surfaces = _IN_EVERY_TERRAIN | TERRAINS[terrain].paints
    if light is Light.DAY:
        return surfaces | {name: day for name, (day, _) in _LIGHTS_AND_DARKS.items()}
    moonlit = {name: _under(_TINTS.get(name, _MOONLIGHT), colour) for name, colour in surfaces.items()}
    return moonlit | {name: night for name, (_, night) in _LIGHTS_AND_DARKS.items()}


@cache
def night_stylesheet() -> str:
    """What turns a picture in `Light.THEME` to night, on a screen with a dark theme."""
    rules = []
    for terrain in TERRAINS:
        colours = "".join(f"--k-{name}:{colour};" for name, colour in paints(terrain, Light.NIGHT).items())
        rules.append(f".scenery.in-{terrain}{{{colours}}}")
    return f"@media screen and (prefers-color-scheme: dark){{{''.join(rules)}}}"
