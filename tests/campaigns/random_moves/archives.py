from django.utils import timezone

from campaigns.models import Member, Role
from kingdoms.models import Kingdom
from princesses.models import Princess
from pw_site.archives import moves
from pw_site.archives.princess_files import read_princess, write_princess


def import_princess(game):
    file = read_princess(write_princess(game.gm, game.any(Princess)))
    return game.play(moves.import_princess, file, game.any(Kingdom), game.pick(*game.players))


def open_all_to_claim(game):
    def after_a_player_left(move, kingdom):
        gone = move.create(Member, name="Gone", role=Role.PLAYER, removed_at=timezone.now())
        her = move.create(Princess, kingdom=kingdom, holder=gone, name="Left", court="court/knight")
        moves.open_all_to_claim(move)
        # Other random moves play as a princess's holder.
        move.set(her, holder=move.get(Member, game.players[0].pk))

    return game.play(after_a_player_left, game.any(Kingdom))


MOVES = [import_princess, open_all_to_claim]
