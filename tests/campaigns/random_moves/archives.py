from kingdoms.models import Kingdom
from princesses.models import Princess
from pw_site.archives import moves
from pw_site.archives.princess_files import read_princess, write_princess


def import_princess(game):
    file = read_princess(write_princess(game.gm, game.any(Princess)))
    return game.play(moves.import_princess, file, game.any(Kingdom), game.pick(*game.players))


MOVES = [import_princess]
