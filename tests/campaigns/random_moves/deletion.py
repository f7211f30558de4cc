from kingdoms.models import DeletedKingdom, Kingdom
from play.deletion import moves as deletion
from play.models import DeletedPrincess
from princesses.models import Princess
from tests.campaigns.game import NothingToPlayOn


def delete_princess(game):
    # The other moves need some to play on.
    if game.campaign.princess_set.count() <= 2:
        raise NothingToPlayOn
    return game.play(deletion.delete_princess, game.any(Princess))


def take_back_princess(game):
    return game.play(deletion.take_back_princess, game.any(DeletedPrincess))


def delete_kingdom(game):
    # The first has the princesses that other moves play on.
    return game.play(deletion.delete_kingdom, game.pick(*Kingdom.objects.filter(campaign=game.campaign)[1:]))


def take_back_kingdom(game):
    return game.play(deletion.take_back_kingdom, game.any(DeletedKingdom))


MOVES = [delete_princess, take_back_princess, delete_kingdom, take_back_kingdom]
