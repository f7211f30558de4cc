"""Simple portraits of the demo's people."""

from dataclasses import dataclass
from io import BytesIO

from PIL import Image, ImageDraw

from campaigns.pictures import ShrunkPicture, shrink

SIDE = 800
"""Twice the size that is kept, which smooths the edges."""
INK = "#38222f"
GOLD = "#e3b04a"


@dataclass(frozen=True)
class Looks:
    backdrop: str
    skin: str
    hair: str
    dress: str
    wears: str
    """A hat, spectacles or feelers."""


def _face(draw: ImageDraw.ImageDraw, looks: Looks) -> None:
    draw.ellipse((185, 150, 615, 640), looks.hair)
    draw.ellipse((130, 610, 670, 1100), looks.dress)
    draw.rounded_rectangle((355, 520, 445, 670), 45, looks.skin)
    draw.ellipse((240, 215, 560, 580), looks.skin)
    draw.chord((215, 170, 470, 390), 140, 330, looks.hair)
    draw.chord((350, 175, 590, 390), 215, 40, looks.hair)
    for x in (335, 465):
        draw.ellipse((x - 15, 385, x + 15, 428), INK)
        draw.ellipse((x - 1, 392, x + 9, 404), "white")
    for x in (295, 505):
        draw.ellipse((x - 28, 445, x + 28, 478), "#e58a8f")
    draw.arc((360, 450, 440, 515), 25, 155, INK, 8)
    draw.ellipse((378, 690, 422, 734), GOLD)


def _finery(draw: ImageDraw.ImageDraw, looks: Looks) -> None:
    if looks.wears == "hat":
        draw.chord((250, 70, 550, 400), 180, 360, GOLD)
        draw.rectangle((252, 195, 548, 235), looks.dress)
        draw.ellipse((120, 215, 680, 295), GOLD)
    elif looks.wears == "spectacles":
        for x in (335, 465):
            draw.ellipse((x - 52, 355, x + 52, 459), outline=GOLD, width=9)
        draw.line((385, 400, 415, 400), GOLD, 9)
    else:
        draw.arc((150, 50, 350, 330), 270, 360, GOLD, 10)
        draw.arc((450, 50, 650, 330), 180, 270, GOLD, 10)
        for x in (245, 555):
            draw.ellipse((x - 24, 32, x + 24, 80), GOLD)


def portrait(looks: Looks) -> ShrunkPicture:
    image = Image.new("RGB", (SIDE, SIDE), looks.backdrop)
    draw = ImageDraw.Draw(image)
    _face(draw, looks)
    _finery(draw, looks)
    file = BytesIO()
    image.reduce(2).save(file, "PNG", compress_level=1)
    return shrink(file, file.tell(), SIDE)
