"""Leaves each side game in mid-play. A game's module here has its name, and a `play(table)`."""

from importlib import import_module

from pw_site.demo.table import DemoTable
from side_games.games import GAMES
from side_games.moves import switch_game


def play_them(table: DemoTable) -> None:
    for slug in GAMES:
        table.play(switch_game, slug, True)
        import_module(f"{__name__}.{slug}").play(table)
