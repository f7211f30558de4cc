from django.apps import AppConfig

from catalogue.rules.facts import Fact
from side_games.games import Game, add_game


class TarotConfig(AppConfig):
    name = "side_games.tarot"

    def ready(self) -> None:
        from side_games.tarot.queries.limits import LIMITS
        from side_games.tarot.sources import SOURCES

        omen = {"omen": Fact("In a spread", "")}
        add_game(
            Game(
                slug="tarot",
                name="Tarot challenges",
                blurb="A masquerade, a duel of wits or a live party, settled by drawing from 78 cards.",
                kinds={
                    "tarot-major": ("Tarot: Major Arcana", {"question": Fact("Its question", ""), **omen}),
                    "tarot-suit": ("Tarot: suits", omen),
                    "tarot-rank": ("Tarot: ranks", omen),
                },
                sources=SOURCES,
                limits=LIMITS,
            )
        )
