"""A faction's emblem: a glyph from `static/faction-emblems.svg`, on a ground of one colour."""

from dataclasses import dataclass
from zlib import crc32

COLOURS = {
    "rose": "#b83a68",
    "ember": "#b9482a",
    "amber": "#9a6a10",
    "moss": "#4a7c32",
    "teal": "#177a78",
    "sky": "#2f6cae",
    "violet": "#6a50b5",
    "plum": "#853c88",
    "cocoa": "#7d5a45",
    "slate": "#566178",
}

_GENERAL_GLYPHS = (
    "tower",
    "crown",
    "flower",
    "moon",
    "sun",
    "key",
    "bell",
    "gem",
    "mushroom",
    "waves",
    "mountains",
    "moth",
)


@dataclass(frozen=True)
class Emblem:
    glyph: str
    colour: str


_OF_RULE = {
    "faction/scientific-promotion-society": Emblem("flask", "teal"),
    "faction/kingdom-defenders": Emblem("shield", "sky"),
    "faction/royal-architects": Emblem("dividers", "cocoa"),
    "faction/noble-traders": Emblem("scales", "amber"),
    "faction/strongwall-group": Emblem("wall", "slate"),
    "faction/exploration-unlimited": Emblem("compass", "ember"),
    "faction/brave-new-lands": Emblem("flag", "moss"),
    "faction/universal-librarians": Emblem("book", "violet"),
    "faction/guidance-collective": Emblem("wings", "rose"),
    "faction/hunter-guild": Emblem("bow", "moss"),
    "faction/wandering-stars": Emblem("comet", "violet"),
    "faction/starlight-investigations": Emblem("lens", "sky"),
    "faction/nice-monsters": Emblem("monster", "teal"),
    "faction/afternoon-tea-time": Emblem("teapot", "rose"),
    "faction/wild-lands-protection-committee": Emblem("tree", "moss"),
    "faction/speculation-wildhearts": Emblem("orb", "plum"),
    "faction/luxury-seekers": Emblem("cushion", "plum"),
    "faction/sparkle-union": Emblem("sparkles", "rose"),
    "faction/teleportation-administration": Emblem("portal", "sky"),
    "faction/scarred-hearts": Emblem("heart", "ember"),
    "faction/silver-masks": Emblem("mask", "slate"),
    "faction/nowhere": Emblem("keyhole", "slate"),
    "faction/the-circle": Emblem("circlet", "amber"),
    "topic/elementals-and-monsters": Emblem("claws", "ember"),
}

GLYPHS = (*_GENERAL_GLYPHS, "cameo", *(emblem.glyph for emblem in _OF_RULE.values()))


def default_emblem(rule: str, name: str, is_person: bool) -> Emblem:
    """A catalogue faction's own, or else one that is always the same for this name."""
    if rule in _OF_RULE:
        return _OF_RULE[rule]
    # Python's own `hash` differs from one process to the next.
    rest, place = divmod(crc32(name.encode()), len(_GENERAL_GLYPHS))
    glyph = "cameo" if is_person else _GENERAL_GLYPHS[place]
    return Emblem(glyph, list(COLOURS)[rest % len(COLOURS)])
