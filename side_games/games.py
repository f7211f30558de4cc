"""The optional games. Each sub-package adds itself in `AppConfig.ready`."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace

from campaigns import registry
from catalogue.rules.entries import add_kind
from catalogue.rules.facts import Fact, GameKind


@dataclass(frozen=True)
class Game:
    slug: str
    """Its package's name, and that of its page's URL."""
    name: str
    blurb: str
    kinds: dict[str, tuple[str, dict[str, Fact]]] = field(default_factory=dict)
    """Its kinds of rule entry, each with a heading and its facts."""
    sources: Sequence[registry.ModelSource | registry.ListSource] = ()
    limits: Sequence[registry.Limit] = ()


GAMES: dict[str, Game] = {}


def add_game(game: Game) -> None:
    GAMES[game.slug] = game
    for name, (heading, facts) in game.kinds.items():
        add_kind(name, GameKind(game.slug, heading, facts))
    registry.sources.extend(replace(source, game=game.slug) for source in game.sources)
    registry.limits.extend(game.limits)
