"""The demo's two maps, drawn with Pillow."""

import math
import random
from collections.abc import Iterator, Sequence
from io import BytesIO
from itertools import pairwise

from django.conf import settings
from PIL import Image, ImageDraw, ImageFont

from campaigns.pictures import ShrunkPicture, shrink

Point = tuple[float, float]

# Drawings use a sheet of 150 by 100. Pillow does not smooth its edges, so they are drawn large and halved.
WIDTH = 150
HEIGHT = 100
SCALE = 24
INK = "#5a4038"
PAPER = "#f3e5c3"
CREAM = "#fff8e7"
WATER = "#9fcfd3"
GOLD = "#f2bd4b"
ROSE = "#c9577f"
ROAD = "#b08a5b"


def _curve(points: Sequence[Point], closed: bool = False) -> list[Point]:
    """Rounds a line by cutting its corners, again and again."""
    line = list(points)
    for _ in range(4):
        cut = []
        for (x1, y1), (x2, y2) in pairwise([*line, line[0]] if closed else line):
            cut += [(x1 + (x2 - x1) * part, y1 + (y2 - y1) * part) for part in (0.25, 0.75)]
        line = cut if closed else [line[0], *cut, line[-1]]
    return line


def _scaled(points: Sequence[Point]) -> list[Point]:
    return [(x * SCALE, y * SCALE) for x, y in points]


class Sheet:
    def __init__(self, colour: str) -> None:
        self.image = Image.new("RGB", (WIDTH * SCALE, HEIGHT * SCALE), colour)
        self.pen = ImageDraw.Draw(self.image)
        # Its own, so that the maps are the same in every demo and leave the demo's dice alone.
        self.rng = random.Random(7)

    def line(self, points: Sequence[Point], colour: str = INK, width: float = 0.16) -> None:
        self.pen.line(_scaled(points), colour, round(width * SCALE), joint="curve")

    def shape(self, points: Sequence[Point], fill: str, edged: bool = True) -> None:
        self.pen.polygon(_scaled(points), fill)
        if edged:
            self.line([*points, *points[:2]])

    def box(self, x: float, y: float, width: float, height: float, fill: str) -> None:
        """Standing on the middle of its lower edge, as everything here does."""
        left = x - width / 2
        self.shape([(left, y), (left, y - height), (left + width, y - height), (left + width, y)], fill)

    def disc(self, x: float, y: float, radius: float, fill: str, edged: bool = True) -> None:
        corners = _scaled([(x - radius, y - radius), (x + radius, y + radius)])
        self.pen.ellipse(corners, fill, INK if edged else None, 4)

    def patch(self, x: float, y: float, across: float, down: float, fill: str, edged: bool = False) -> None:
        outline = []
        for step in range(12):
            reach = self.rng.uniform(0.88, 1.12)
            angle = math.tau * step / 12
            outline.append((x + across * reach * math.cos(angle), y + down * reach * math.sin(angle)))
        self.shape(_curve(outline, closed=True), fill, edged)

    def scatter(self, x: float, y: float, across: float, down: float, gap: float) -> Iterator[Point]:
        """Loose rows within an oval, from the back to the front."""
        for row in range(-int(down / gap * 1.3), int(down / gap * 1.3) + 1):
            for column in range(-int(across / gap) - 1, int(across / gap) + 1):
                right = (column + row % 2 / 2 + self.rng.uniform(-0.2, 0.2)) * gap
                lower = (row / 1.3 + self.rng.uniform(-0.15, 0.15)) * gap
                if (right / across) ** 2 + (lower / down) ** 2 < 1:
                    yield x + right, y + lower

    def words(
        self, x: float, y: float, text: str, size: float = 2, colour: str = INK, halo: str = ""
    ) -> None:
        font = _font(round(size * SCALE))
        self.pen.text(
            (x * SCALE, y * SCALE),
            text,
            colour,
            font,
            "mm",
            stroke_width=6 if halo else 0,
            stroke_fill=halo or None,
        )

    def road(self, *points: Point) -> None:
        line = _curve(points)
        last = line[0]
        for start, end in pairwise(line):
            for step in range(8):
                here = (start[0] + (end[0] - start[0]) * step / 8, start[1] + (end[1] - start[1]) * step / 8)
                if math.dist(here, last) > 1.3:
                    self.disc(*here, 0.27, ROAD, edged=False)
                    last = here

    def tree(self, x: float, y: float, size: float = 1.6, lanterns: bool = False) -> None:
        self.line([(x, y), (x, y - size)], INK, size / 5)
        self.disc(x, y - size * 1.5, size, self.rng.choice(["#8db870", "#7aa866", "#a3c47c"]))
        if lanterns:
            for right, up in ((-0.45, 1.35), (0.4, 1.2), (0.1, 1.95)):
                self.disc(x + right * size, y - up * size, size / 5, "#ffe07a", edged=False)

    def pine(self, x: float, y: float, fill: str) -> None:
        self.line([(x, y), (x, y - 1)], INK, 0.3)
        self.shape([(x - 1.5, y - 0.8), (x, y - 3.8), (x + 1.5, y - 0.8)], fill)
        self.shape([(x - 1.1, y - 2.4), (x, y - 4.9), (x + 1.1, y - 2.4)], fill)

    def mountain(self, x: float, y: float) -> None:
        size = self.rng.uniform(4.2, 6)
        peak = (x, y - size * 1.4)
        self.shape([(x - size, y), peak, (x + size, y)], "#cdbcd3", edged=False)
        self.shape([(x + size / 4, y), peak, (x + size, y)], "#ab97b8", edged=False)
        snow = y - size * 0.95
        self.shape(
            [(x - size * 0.32, snow), peak, (x + size * 0.32, snow), (x, snow + 0.7)], CREAM, edged=False
        )
        self.line([(x - size, y), peak, (x + size, y)])

    def house(self, x: float, y: float, roof: str, size: float = 3) -> None:
        self.box(x, y, size, size * 0.65, CREAM)
        eaves = y - size * 0.65
        self.shape([(x - size * 0.65, eaves), (x, y - size * 1.25), (x + size * 0.65, eaves)], roof)
        self.box(x, y, size / 4, size * 0.4, GOLD)

    def town(self, x: float, y: float, roof: str) -> None:
        self.box(x, y - 2, 2.2, 6, CREAM)
        self.shape([(x - 1.6, y - 8), (x, y - 11.5), (x + 1.6, y - 8)], roof)
        for right, lower in ((-3.2, -1.6), (3.3, -1.4), (-1.7, 0.8), (2, 1)):
            self.house(x + right, y + lower, roof)

    def lighthouse(self, x: float, y: float, height: float) -> None:
        def edge(side: float, up: float) -> Point:
            # It narrows as it rises, and leans.
            return x + height * (side * (0.16 - 0.07 * up) + 0.16 * up), y - height * up * 0.75

        self.disc(*edge(0, 1.1), height * 0.22, "#fdeeb0", edged=False)
        for stripe, fill in enumerate([CREAM, ROSE, CREAM, ROSE, CREAM]):
            low = stripe / 5
            self.shape([edge(-1, low), edge(-1, low + 0.2), edge(1, low + 0.2), edge(1, low)], fill)
        self.shape([edge(-0.8, 1), edge(-0.8, 1.17), edge(0.8, 1.17), edge(0.8, 1)], GOLD)
        self.shape([edge(-1.5, 1.17), edge(0, 1.4), edge(1.5, 1.17)], ROSE)
        self.box(x, y, height * 0.08, height * 0.12, GOLD)

    def waves(self, *places: Point) -> None:
        for x, y in places:
            self.line(
                [(x + step / 4, y - abs(math.sin(step * math.pi / 6)) * 0.6) for step in range(19)],
                CREAM,
                0.2,
            )

    def boat(self, x: float, y: float) -> None:
        self.shape([(x - 3, y - 1.2), (x + 3, y - 1.2), (x + 2, y), (x - 2, y)], ROAD)
        self.shape([(x - 0.4, y - 1.7), (x - 0.4, y - 6.5), (x + 2.8, y - 1.7)], CREAM)

    def finish(self, title: str) -> ShrunkPicture:
        """With a frame, a title and a compass."""
        self.pen.rectangle((0, 0, *self.image.size), outline=PAPER, width=2 * SCALE)
        self.line([(2, 2), (148, 2), (148, 98), (2, 98), (2, 2), (3, 2)], INK, 0.3)
        self.box(27, 95, 44, 9, CREAM)
        self.words(27, 90.4, title, 3.4, "#a82f5c")
        for turn in range(4):
            right, up = math.sin(turn * math.pi / 2), math.cos(turn * math.pi / 2)
            tip = (139 + 5 * right, 89 - 5 * up)
            self.shape([(139, 89), tip, (139 + right + up, 89 - up + right)], GOLD)
            self.shape([(139, 89), tip, (139 + right - up, 89 - up - right)], CREAM)
        self.words(139, 82, "N")
        self.image.reduce(2).save(file := BytesIO(), "JPEG", quality=95, subsampling=0)
        return shrink(file, file.tell())


def _font(size: int) -> ImageFont.FreeTypeFont | ImageFont.ImageFont:
    path = settings.ASSET_DIR / "static/vendor/young-serif/young-serif-latin-400-normal.woff2"
    try:
        return ImageFont.truetype(path, size)
    except OSError:
        # Not every build of Pillow reads web fonts.
        return ImageFont.load_default(size)


def _land(sheet: Sheet, coast: Sequence[Point], fill: str) -> None:
    """All that is north of the coast, which runs from west to east."""
    shore = _curve(coast)
    sheet.line(shore, "#b2dadb", 7)
    sheet.line(shore, "#c9e6e2", 3)
    sheet.shape([*shore, (WIDTH, 0), (0, 0)], fill)


def frontier() -> ShrunkPicture:
    sheet = Sheet(WATER)
    coast = [
        (0, 62),
        (12, 66),
        (20, 80),
        (38, 80),
        (48, 68),
        (60, 70),
        (66, 84),
        (82, 82),
        (88, 70),
        (102, 72),
        (112, 82),
        (128, 76),
        (134, 64),
        (150, 66),
    ]
    _land(sheet, coast, PAPER)
    sheet.patch(72, 52, 24, 15, "#dfe3ac")
    sheet.patch(124, 30, 22, 19, "#d9cbd9")
    sheet.patch(26, 50, 18, 14, "#f5db9b")
    river = _curve([(62, 20), (56, 30), (44, 36), (50, 48), (43, 58), (52, 66), (53, 71)])
    sheet.line(river, INK, 1.5)
    sheet.line([*river, (53.1, 72)], "#c9e6e2", 1.2)
    sheet.patch(104, 52, 7, 3.5, WATER, edged=True)
    sheet.road((27, 54), (38, 66), (56, 58), (73, 66))
    sheet.road((76, 68), (90, 62), (104, 64), (117, 66))
    sheet.road((86, 63), (93, 50), (88, 38), (96, 27))
    for place in sheet.scatter(50, 20, 37, 8, 8):
        sheet.mountain(*place)
    for place in sheet.scatter(126, 31, 18, 17, 4.2):
        sheet.pine(*place, sheet.rng.choice(["#6f8f80", "#7d7aa0", "#5f7f78"]))
    for place in sheet.scatter(68, 47, 13, 7, 4):
        sheet.tree(*place, lanterns=True)
    for place in sheet.scatter(13, 34, 8, 6, 4):
        sheet.tree(*place)
    sheet.town(26, 52, GOLD)
    sheet.town(119, 67, "#7d7aa0")
    sheet.town(98, 24, "#5b93a8")
    sheet.house(68.5, 75, ROSE)
    sheet.house(80, 74.5, ROSE)
    sheet.lighthouse(74, 76, 14)
    sheet.waves((6, 76), (54, 82), (58, 92), (94, 80), (104, 93), (120, 88), (140, 74), (78, 95))
    sheet.boat(98, 88)
    sheet.words(73, 31, "The Sugarloaf Mountains")
    sheet.words(126, 7, "The Whispering Wilds")
    sheet.words(104, 52, "Mirror Mere", 1.3)
    sheet.words(41, 44, "The Ribbon", 1.3, halo=PAPER)
    sheet.words(84, 90.5, "The Sleepy Sea", 2.2, "#3f7480")
    return sheet.finish("The Lantern Coast")


def lanternfall() -> ShrunkPicture:
    sheet = Sheet(WATER)
    coast = [
        (0, 70),
        (14, 80),
        (36, 76),
        (54, 68),
        (70, 78),
        (90, 86),
        (114, 80),
        (126, 62),
        (124, 44),
        (138, 34),
        (150, 36),
    ]
    _land(sheet, coast, "#dfe3ac")
    sheet.patch(32, 26, 28, 19, "#cdd99a")
    sheet.patch(102, 62, 17, 13, PAPER)
    for lane in (
        [(0, 58), (24, 60), (46, 52), (68, 48), (84, 62), (100, 68)],
        [(68, 48), (76, 32), (92, 22), (96, 0)],
        [(46, 52), (52, 60), (53, 70)],
    ):
        sheet.line(_curve(lane), PAPER, 3.4)
        sheet.road(*lane)
    sheet.patch(68, 48, 9, 6, PAPER)
    sheet.patch(120, 20, 8, 4, WATER, edged=True)
    for place in sheet.scatter(31, 29, 24, 16, 7.5):
        sheet.tree(*place, size=2.8, lanterns=True)
    for x, y in ((108, 14), (133, 15), (137, 24), (105, 28), (8, 70), (116, 38)):
        sheet.tree(x, y, size=2.4)
    cottages = ((66, 34), (84, 19), (86, 40), (96, 35), (22, 55), (38, 69), (65, 66), (28, 72), (78, 72))
    for number, (x, y) in enumerate(cottages):
        sheet.house(x, y, (ROSE, GOLD, "#5b93a8")[number % 3], size=6)
    # The well.
    sheet.box(68, 48, 3.2, 4, "#cfc2b0")
    sheet.box(68, 50, 4.4, 2.4, "#b9aec0")
    sheet.shape([(65, 44.5), (68, 42), (71, 44.5)], ROSE)
    # The jetty.
    sheet.box(53, 81, 2.6, 11, ROAD)
    sheet.boat(60, 84)
    sheet.house(110, 69, ROSE, size=8)
    sheet.lighthouse(101, 69, 34)
    sheet.waves((66, 92), (84, 94), (112, 91), (128, 76), (136, 58), (134, 46), (140, 68), (38, 83))
    sheet.words(31, 6.5, "The Lantern Orchards", 2.2)
    sheet.words(120, 20, "Duck Pond", 1.4)
    sheet.words(10, 62.5, "To Honeycombe", 1.4)
    sheet.words(104, 5, "To Old Aurelia", 1.4)
    return sheet.finish("Lanternfall")
