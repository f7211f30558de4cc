"""All that the picture is drawn from. The same state always gives the same picture."""

from dataclasses import dataclass
from enum import StrEnum

from kingdoms.rules.stats import shield_state


@dataclass(frozen=True)
class Building:
    ref: str
    rule: str
    kind: str
    """The improvement's name."""
    name: str = ""
    plot: int | None = None
    url: str = ""

    def __str__(self) -> str:
        return f"{self.name} ({self.kind})" if self.name else self.kind


@dataclass(frozen=True)
class Works:
    """A project that is under way."""

    ref: str
    name: str
    thirds_done: int
    url: str = ""

    def __str__(self) -> str:
        return self.name


@dataclass(frozen=True)
class Folk:
    """A subject group that has not left."""

    ref: str
    name: str
    are_fairies: bool = False
    are_harmed: bool = False
    url: str = ""

    def __str__(self) -> str:
        return f"{self.name}, harmed" if self.are_harmed else self.name


class Mood(StrEnum):
    FRIENDLY = "friendly"
    NEUTRAL = "neutral"
    WARY = "wary"
    WAR = "war"

    @property
    def label(self) -> str:
        return "at war" if self is Mood.WAR else self.value


@dataclass(frozen=True)
class Neighbour:
    ref: str
    name: str
    mood: Mood
    url: str = ""

    def __str__(self) -> str:
        return f"{self.name}, {self.mood.label}"


@dataclass(frozen=True)
class State:
    tier: int = 0
    land: int = 1
    shield: int = 1
    wild: int = 1
    chaos: int = 0
    shield_damaged: bool = False
    fallen: bool = False
    buildings: tuple[Building, ...] = ()
    works: tuple[Works, ...] = ()
    folk: tuple[Folk, ...] = ()
    neighbours: tuple[Neighbour, ...] = ()

    @property
    def shield_state(self) -> str:
        return shield_state(self.shield, self.land)


@dataclass(frozen=True)
class Past:
    """How a kingdom stood when a game session ended."""

    game_session: int
    state: State
    is_pieced_together: bool = False
    """No picture was kept then, so it is worked out from the recap and the chronicle."""
