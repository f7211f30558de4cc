"""Drawn portraits. The address of one says all that is in it, so a browser can keep it for good."""

from django.template.loader import render_to_string

from campaigns.web.paths import path_of
from princesses.rules import looks

_PLUM = "#2b1830"
_EDITION = 1
"""Raise it after changing the drawing, so that browsers fetch each face again."""


def face_url(campaign_slug: str, court: str, code: str) -> str:
    return f"{path_of('drawn_face', campaign_slug, looks.dress_of(court), code)}?v={_EDITION}"


def draw(dress: str, code: str) -> str:
    parts = looks.parts_of(code)
    skin = looks.SKINS[parts["skin"]]
    hair = looks.HAIR_COLOURS[parts["colour"]]
    cloth = looks.COURT_COLOURS[dress]
    paint = {
        "skin": skin,
        "shade": looks.blend(skin, "#7a2f2a", 0.25),
        "blush": looks.blend(skin, "#f2506e", 0.38),
        "hair": hair,
        "under": looks.blend(hair, _PLUM, 0.24),
        "shine": looks.blend(hair, "#ffffff", 0.32),
        "brow": looks.blend(hair, _PLUM, 0.6),
        "dress": cloth,
        "sky": looks.blend(cloth, "#fff8ec", 0.7),
        "halo": looks.blend(cloth, "#fff8ec", 0.82),
        "ink": _PLUM,
    }
    return " ".join(render_to_string("princesses/face.svg", {**parts, "paint": paint}).split())
