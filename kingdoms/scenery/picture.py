"""A kingdom's picture, as its templates take it."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

from kingdoms.rules.stats import DANGEROUS_WILD
from kingdoms.scenery.crests import Crest
from kingdoms.scenery.layout import Layout, width_of
from kingdoms.scenery.paints import Light, paints
from kingdoms.scenery.state import State
from kingdoms.scenery.terrains import Terrain

_CASTLES = (
    "a cottage with one tower",
    "a small keep",
    "a walled castle",
    "a great castle",
    "a palace of many spires",
    "a palace under fireworks",
)
_SHIELDS = {
    "strong": "The shield is strong, and ringed with stars.",
    "stable": "The shield is stable, a clear dome over the land.",
    "weak": "The shield is weak, and full of gaps.",
    "critical": "The shield is critical, and falling in shards.",
}
_RESTLESS_CHAOS = 6


@dataclass
class Picture:
    name: str
    terrain: Terrain
    crest: Crest
    state: State
    key: str = "kingdom"
    """Begins its ids."""
    sheet_url: str = ""
    game_session: int | None = None
    """The one at whose end it shows the kingdom. None is now."""
    is_pieced_together: bool = False
    light: Light = Light.THEME

    @cached_property
    def layout(self) -> Layout:
        return Layout(self.state, self.terrain)

    @property
    def paints(self) -> dict[str, str]:
        return paints(self.terrain.name, self.light)

    @property
    def is_restless(self) -> bool:
        return self.state.chaos >= _RESTLESS_CHAOS

    @property
    def title(self) -> str:
        if self.game_session is None:
            return self.name
        return f"{self.name}, after game session {self.game_session}"

    @property
    def title_width(self) -> int:
        """Of its lettering on a file's ribbon, which a long name is squeezed to fit."""
        return min(780, width_of(self.title, size=24))

    @property
    def ribbon(self) -> str:
        width = self.title_width + 80
        return f"M-{width // 2}-20h{width}l-14 20 14 20h-{width}l14-20z"

    @property
    def land_in_words(self) -> str:
        return f"{self.name} holds {self.state.land} Land {self.terrain.setting}."

    @property
    def shield_in_words(self) -> str:
        if self.state.fallen:
            return "The kingdom has fallen, and its shield is gone."
        damage = " It is damaged." if self.state.shield_damaged else ""
        return _SHIELDS[self.state.shield_state] + damage

    @property
    def wilds_in_words(self) -> str:
        wild, chaos = self.state.wild, self.state.chaos
        if wild >= DANGEROUS_WILD:
            where = "press against the border"
        elif wild >= 3:
            where = "creep closer"
        else:
            where = "keep their distance"
        if self.is_restless:
            how = "seethe"
        elif chaos:
            how = "stir"
        else:
            how = "lie still"
        return f"The wilds {where} at Wild {wild}, and {how} at Chaos {chaos}."

    @property
    def summary(self) -> str:
        state = self.state
        castle = _CASTLES[min(state.tier, len(_CASTLES) - 1)]
        return (
            f"{self.land_in_words} At Tier {state.tier} its castle is "
            f"{castle}, and its flag shows {self.crest}. {self.shield_in_words} {self.wilds_in_words}"
        )

    @property
    def contents(self) -> list[tuple[str, Sequence[object]]]:
        """Everything that it holds, under headings."""
        state = self.state
        lists: dict[str, Sequence[object]] = {
            "Buildings": state.buildings,
            "Under way": state.works,
            "Subjects": state.folk,
            "At the borders": state.neighbours,
        }
        return [(heading, things) for heading, things in lists.items() if things]
