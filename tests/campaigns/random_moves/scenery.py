from kingdoms.models import Asset, Kingdom
from kingdoms.scenery import crests, moves
from kingdoms.scenery.terrains import TERRAINS


def choose_terrain(game):
    return game.play(moves.choose_terrain, game.any(Kingdom), game.pick(*TERRAINS))


def choose_crest(game):
    return game.play(
        moves.choose_crest, game.any(Kingdom), *(game.pick(*names) for names in crests.PARTS.values())
    )


def arrange_building(game):
    building = game.any(Asset, rule__startswith="improvement/")
    return game.play(
        moves.arrange_building, building, game.edits(name=["", "Zoë's 🌸"]), game.pick(None, 0, 1, 5)
    )


MOVES = [choose_terrain, choose_crest, arrange_building]
