from pathlib import Path

from kingdoms.models import Kingdom
from play.ready import files, moves

SAMPLE = Path(__file__).parents[2] / "play" / "ready" / "samples" / "affair-1.yaml"


def import_affair(game):
    file = files.read_affair(SAMPLE.read_bytes())
    return game.play(moves.import_affair, game.any(Kingdom), file, files.read_pictures(file))


MOVES = [import_affair]
