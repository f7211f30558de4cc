"""Where each thing stands in the picture."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from math import hypot, sin
from random import Random
from unicodedata import east_asian_width

from kingdoms.rules.growth import ESTABLISHED
from kingdoms.rules.stats import DANGEROUS_WILD
from kingdoms.scenery.art import building_for
from kingdoms.scenery.plots import GATE, HEIGHT, MIDDLE, MOST_WORKS, WIDTH, Ground, Point, ground_for, settle
from kingdoms.scenery.state import Building, Mood, State
from kingdoms.scenery.terrains import Terrain

# The top of each Tier's highest spire, from the castle's gate.
_SPIRES = ((30, -128), (0, -165), (0, -200), (0, -227), (0, -257), (0, -257))
_NEIGHBOURS = ((62, 236), (898, 236), (178, 252), (782, 252), (290, 240), (670, 240))
# Where subjects stroll: along the front of the border, in degrees.
_STROLLS = (103, 70, 124, 50, 143, 33, 160, 16)
_CLOTHES = ("rose", "blue", "gold", "violet", "pine", "ember")
# Where wisps of Chaos hang, in the order that they come.
_WISPS = (
    (52, 400),
    (912, 430),
    (150, 520),
    (820, 530),
    (110, 330),
    (858, 338),
    (40, 500),
    (925, 520),
    (270, 570),
)
_LONGEST_LABEL = 18
_HORIZON = 286


@dataclass(frozen=True)
class Piece:
    """One drawing, standing at a point."""

    drawing: str
    x: float
    y: float
    scale: float = 1
    title: str = ""
    url: str = ""
    paint: str = ""
    stirs: bool = False
    has_shadow: bool = False

    @property
    def transform(self) -> str:
        return f"translate({self.x:.0f} {self.y:.0f})scale({self.scale:.2g})"


def width_of(text: str, size: int) -> int:
    """The server cannot measure type, so the templates fit the text to this estimate."""
    ems = 0.0
    for letter in text:
        if east_asian_width(letter) in "WF":
            ems += 1.1
        elif letter in "iljtfr '.,":
            ems += 0.33
        else:
            ems += 0.58
    return round(ems * size)


@dataclass(frozen=True)
class Label:
    text: str
    x: int
    y: int

    @property
    def width(self) -> int:
        return width_of(self.text, size=11)

    @property
    def plate(self) -> str:
        length = self.width + 14
        return f"M{self.x - length // 2} {self.y - 11}h{length}l-3 7 3 7h-{length}l3-7z"


@dataclass(frozen=True)
class Plot:
    number: int
    """From 1."""
    x: int
    y: int
    building: Building | None


def _label(name: str, x: float, y: float, longest: int = _LONGEST_LABEL) -> Label:
    text = name if len(name) <= longest else name[: longest - 1].rstrip() + "…"
    return Label(text, round(x), round(y))


def _smooth_loop(points: list[Point]) -> str:
    following = points[1:] + points[:1]
    middles = [((x + u) / 2, (y + v) / 2) for (x, y), (u, v) in zip(points, following, strict=True)]
    curves = [f"Q{x:.0f} {y:.0f} {u:.0f} {v:.0f}" for (x, y), (u, v) in zip(points, middles, strict=True)]
    return f"M{middles[-1][0]:.0f} {middles[-1][1]:.0f}{''.join(curves)}z"


@dataclass
class Layout:
    state: State
    terrain: Terrain

    def _chance(self, purpose: str) -> Random:
        """The same numbers every time. Only `random()` is promised to stay so in later Pythons."""
        return Random(f"{self.terrain.name} {purpose}")

    @cached_property
    def ground(self) -> Ground:
        return ground_for(self.state)

    @property
    def border(self) -> str:
        if self.terrain.is_scalloped:
            first, *rest = [
                f"{x:.0f} {y:.0f}" for x, y in (self.ground.rim(angle, 4) for angle in range(0, 361, 10))
            ]
            return f"M{first}" + "".join(f"A42 30 0 0 1 {point}" for point in rest)
        return _smooth_loop(
            [self.ground.rim(angle, 12 + 16 * sin(angle * 1.9)) for angle in range(0, 360, 12)]
        )

    @property
    def road(self) -> str:
        length = self.ground.cy + self.ground.ry - GATE
        third, two_thirds = length // 3, length * 2 // 3
        return (
            f"M{MIDDLE - 13} {GATE}c-30 {third} 22 {two_thirds} -18 {length}"
            f"q28 7 58 0c22 -{third} -34 -{two_thirds} -14 -{length}z"
        )

    @property
    def lanes(self) -> str:
        """From the road to each building's door."""
        ends = [self.ground.plots[plot] for plot in sorted(self._on_plots)]
        return "".join(
            f"M{MIDDLE} {max(y, GATE) + 20:.0f}Q{x:.0f} {y + 30:.0f} {x:.0f} {y:.0f}" for x, y in ends
        )

    @cached_property
    def castle(self) -> Piece:
        tier = min(self.state.tier, ESTABLISHED)
        # It shrinks less than the rest as the view draws back, and the smallest is shown larger.
        scale = (0.8 + 0.17 * self.ground.scale) * (1.2 - 0.05 * tier)
        title = f"The castle, at Tier {self.state.tier}"
        return Piece(f"castle-{tier}", MIDDLE, GATE, scale, title)

    @property
    def spire(self) -> tuple[int, int]:
        return _SPIRES[min(self.state.tier, ESTABLISHED)]

    @property
    def shield_transform(self) -> str:
        top = min(110, max(20, GATE + self.spire[1] * self.castle.scale - 75))
        across, up = (self.ground.rx + 12) / 400, (self.ground.cy - top) / 400
        return f"translate({MIDDLE} {self.ground.cy})scale({across:.2f} {up:.2f})"

    @cached_property
    def neighbours(self) -> list[Piece]:
        """If there are too many, those at war are the last to be left out."""
        by_urgency = sorted(self.state.neighbours, key=lambda each: each.mood is not Mood.WAR)
        drawn = [each for each in self.state.neighbours if each in by_urgency[: len(_NEIGHBOURS)]]
        return [
            Piece(f"neighbour-{each.mood}", x, y, 0.85, str(each), each.url)
            for each, (x, y) in zip(drawn, _NEIGHBOURS, strict=False)
        ]

    @cached_property
    def _on_plots(self) -> dict[int, Piece]:
        plots, scale = self.ground.plots, self.ground.scale
        pieces = {
            plot: Piece(building_for(each.rule), *plots[plot], scale, str(each), each.url, has_shadow=True)
            for plot, each in settle(self.state).items()
        }
        free = [plot for plot in range(len(plots)) if plot not in pieces]
        for plot, works in zip(free, self.state.works[:MOST_WORKS], strict=False):
            drawing, title = f"scaffolding-{works.thirds_done}", f"Under way: {works.name}"
            pieces[plot] = Piece(drawing, *plots[plot], scale, title, works.url, has_shadow=True)
        return pieces

    def _plant(self, point: Point, roll: float, size: float) -> Piece:
        plants = self.terrain.plants
        return Piece(plants[int(roll * len(plants))], *point, self.ground.scale * size)

    def _countryside(self) -> Iterator[Piece]:
        """What fills the plots that have no building."""
        scale = self.ground.scale
        for plot, (x, y) in enumerate(self.ground.plots):
            if plot in self._on_plots:
                continue
            chance = self._chance(f"plot {plot}")
            if plot % 7 == 3:
                yield Piece("field", x, y, scale)
            elif plot % 13 == 4:
                yield Piece("pond", x, y, scale)
            else:
                yield self._plant((x - 18 * scale, y - 14 * chance.random()), chance.random(), 0.95)
                yield self._plant((x + 16 * scale, y + 6 * chance.random()), chance.random(), 0.72)

    def _hedgerow(self) -> Iterator[Piece]:
        """Along the back of the border, on both sides of the castle."""
        chance = self._chance("hedgerow")
        for angle in (*range(186, 252, 8), *range(290, 358, 8)):
            point = self.ground.rim(angle, -4 - 22 * chance.random())
            yield self._plant(point, chance.random(), 0.7 + 0.3 * chance.random())

    @cached_property
    def ground_cover(self) -> list[Piece]:
        chance = self._chance("ground cover")
        pieces = []
        for count in range(44):
            point = self.ground.rim(360 * chance.random(), -20 - 200 * chance.random())
            if abs(point[0] - MIDDLE) > 40:
                pieces.append(Piece("tuft" if count % 2 else "flowers", *point, self.ground.scale))
        return pieces

    def _fixtures(self) -> Iterator[Piece]:
        """Lamps along the road, and the two stones from which the shield rises."""
        ground = self.ground
        for across, down in ((-34, 0.2), (24, 0.5), (-36, 0.86)):
            yield Piece(
                "lamp-post", MIDDLE + across, GATE + down * (ground.cy + ground.ry - GATE), ground.scale
            )
        glow = {"strong": "aura", "critical": "alarm"}.get(self.state.shield_state, "shield")
        for angle in (0, 180):
            x, y = ground.rim(angle, 10)
            yield Piece("shield-stone", x, y + 34, paint="stone" if self.state.fallen else glow)

    @cached_property
    def fireflies(self) -> list[Piece]:
        chance = self._chance("fireflies")
        return [
            Piece("firefly", *self.ground.rim(angle, -130 * chance.random())) for angle in range(0, 360, 17)
        ]

    def _folk(self) -> Iterator[Piece]:
        spots = [(MIDDLE - 4, GATE + 88.0), *(self.ground.rim(angle, -6) for angle in _STROLLS)]
        for place, (folk, spot) in enumerate(zip(self.state.folk, spots, strict=False)):
            drawing = "weary-folk" if folk.are_harmed else "folk"
            if folk.are_fairies:
                drawing = "fairies"
            clothes = _CLOTHES[place % len(_CLOTHES)]
            yield Piece(drawing, *spot, 0.55 + 0.6 * self.ground.scale, folk.name, folk.url, clothes)

    def _is_outside(self, point: Point, margin: float) -> bool:
        x, y = point
        if y > self.ground.cy:
            # What is at the front keeps its distance, or it would hide what stands behind it.
            y -= 36
        return self.ground.reach((x, y)) > 1 + margin

    @cached_property
    def _thickets(self) -> list[Piece]:
        """They spread from the picture's edges, and reach the border when Wild is dangerous."""
        pressure = 1.3 if self.state.fallen else min(self.state.wild, DANGEROUS_WILD + 2) / DANGEROUS_WILD
        chance = self._chance("wilds")
        spots = []
        for row, y in enumerate(range(_HORIZON + 36, HEIGHT + 50, 38)):
            for x in range(row % 2 * 32, WIDTH + 32, 64):
                point = (x + 24 * chance.random() - 12, y + 14 * chance.random())
                if self._is_outside(point, margin=0.07):
                    spots.append((point, chance.random()))
        spots.sort(key=lambda spot: -self.ground.reach(spot[0]) - abs(spot[0][0] - MIDDLE) / 600)
        pieces = []
        for place, (point, roll) in enumerate(spots[: round(len(spots) * pressure)]):
            stirs = place % 9 < self.state.chaos and place % 2 == 0
            drawing = "gnarl" if roll < 0.3 else "thicket"
            size = (0.62 + 0.2 * roll + 0.2 * pressure) * (0.7 + (point[1] - _HORIZON) / 800)
            pieces.append(Piece("watchful-thicket" if stirs else drawing, *point, size, stirs=stirs))
        return pieces

    def _outskirts(self) -> Iterator[Piece]:
        """The terrain beyond the border, where the wilds have not yet come."""
        chance = self._chance("outskirts")
        kinds = self.terrain.outskirts
        for count in range(90):
            x, y = WIDTH * chance.random(), _HORIZON + 14 + (HEIGHT - _HORIZON) * chance.random()
            is_clear = all(hypot(x - each.x, y - each.y) > 40 for each in self._thickets)
            hides_the_road = abs(x - MIDDLE) < 70
            if is_clear and not hides_the_road and self._is_outside((x, y), margin=0.12):
                yield Piece(kinds[count % len(kinds)], x, y, 0.55 + (y - _HORIZON) / 800)

    @cached_property
    def _wilds(self) -> list[Piece]:
        return sorted([*self._thickets, *self._outskirts()], key=lambda piece: piece.y)

    @property
    def far_wilds(self) -> list[Piece]:
        return [piece for piece in self._wilds if piece.y < self.ground.cy]

    @property
    def near_wilds(self) -> list[Piece]:
        wisps = [Piece("wisp", *spot, stirs=True) for spot in _WISPS[: self.state.chaos]]
        return [piece for piece in self._wilds if piece.y >= self.ground.cy] + wisps

    @cached_property
    def behind_the_castle(self) -> list[Piece]:
        return sorted((piece for piece in self._hedgerow() if piece.y < GATE), key=lambda piece: piece.y)

    @cached_property
    def before_the_castle(self) -> list[Piece]:
        pieces = [*self._on_plots.values(), *self._countryside(), *self._fixtures(), *self._folk()]
        pieces += [piece for piece in self._hedgerow() if piece.y >= GATE]
        if self.state.fallen:
            pieces += [Piece("thicket", x + 30, y + 8, self.ground.scale) for x, y in self.ground.plots[::2]]
        return sorted(pieces, key=lambda piece: piece.y)

    @property
    def labels(self) -> list[Label]:
        names = {str(each): each.name for each in self.state.neighbours}
        labels = [_label(names[piece.title], piece.x, piece.y + 20, 15) for piece in self.neighbours]
        longest = round(_LONGEST_LABEL * self.ground.scale) + 1
        for plot, building in settle(self.state).items():
            if building.name:
                x, y = self.ground.plots[plot]
                labels.append(_label(building.name, x, y + 13, longest))
        return labels

    @cached_property
    def plots(self) -> list[Plot]:
        settled = settle(self.state)
        return [
            Plot(plot + 1, round(x), round(y), settled.get(plot))
            for plot, (x, y) in enumerate(self.ground.plots)
        ]

    @property
    def close_up(self) -> str:
        """A view box that holds only the land."""
        ground = self.ground
        return f"{MIDDLE - ground.rx} {ground.cy - ground.ry - 30} {2 * ground.rx} {2 * ground.ry + 44}"

    @property
    def left_out(self) -> int:
        """How many things there was no room to draw."""
        state = self.state
        drawn = [piece for piece in (*self.before_the_castle, *self.neighbours) if piece.title]
        return len(state.buildings) + len(state.works) + len(state.folk) + len(state.neighbours) - len(drawn)

    @property
    def drawings(self) -> set[str]:
        pieces = [*self.neighbours, *self.fireflies, *self.far_wilds, *self.near_wilds]
        pieces += [*self.ground_cover, *self.behind_the_castle, *self.before_the_castle]
        always = {"heavens", "knoll", "shadow", "crack", self.terrain.horizon, self.castle.drawing}
        return {*always, f"shield-{self.state.shield_state}", *(piece.drawing for piece in pieces)}
