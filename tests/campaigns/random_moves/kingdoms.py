from kingdoms.models import Asset, Kingdom
from kingdoms.moves import assets, stats
from kingdoms.rules.stats import STATS


def change_stat(game):
    return game.play(stats.change_stat, game.any(Kingdom), game.pick(*STATS), game.delta())


def nudge_stat(game):
    return game.play(
        stats.nudge_stat, game.any(Kingdom), game.pick("chaos", "standing", "treasure"), game.delta()
    )


def edit_kingdom(game):
    edits = game.edits(treasure=[0, 8], chaos=[0, 9], notes=["", "Two\nlines 🌸"])
    return game.play(stats.edit_kingdom, game.any(Kingdom), edits)


def add_asset(game):
    rule = game.pick("improvement/vault", "boon/good-publicity", game.rule("boon"))
    return game.play(assets.add_asset, game.any(Kingdom), rule)


def remove_asset(game):
    return game.play(assets.remove_asset, game.any(Asset))


MOVES = [change_stat, nudge_stat, edit_kingdom, add_asset, remove_asset]
