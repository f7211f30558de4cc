from campaigns.engine.edits import Edits
from campaigns.models import Entry
from play.story import moves
from play.story.recaps import recap_of


def retitle(game):
    return game.play(moves.retitle_recap, 1, Edits({"title": game.pick("The goose", "The jam", "")}))


def drop_or_restore(game):
    lines = recap_of(game.gm, 1).lines
    if not lines:
        return None
    sentence, is_dropped = game.pick(*lines[:3])
    entry = Entry.objects.get(campaign=game.gm.campaign, ref=sentence.entry)
    return game.play(moves.restore_recap_line if is_dropped else moves.drop_recap_line, entry, sentence.part)


def dismiss(game):
    return game.play(moves.dismiss_previously, 1, by=game.pick(game.gm, *game.players))


MOVES = [retitle, drop_or_restore, dismiss]
