from side_games.realm.map.moves.making import generate_map


def draw_map(game):
    return game.play(generate_map, game.pick(2, 3), 2)


MOVES = [draw_map]
