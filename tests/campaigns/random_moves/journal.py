from campaigns.gallery import moves as gallery
from campaigns.journal import moves
from campaigns.models import JournalEntry, Picture, Revision
from tests import pictures

TEXTS = ["", "[[Wren]] and [[Alarm]]", "See [[Tale 1|the first tale]]."]


def _title(game):
    return f"Tale {game.rng.randrange(50)}"


def _anyone(game):
    return game.pick(game.gm, *game.players)


def write_entry(game):
    return game.play(moves.write_entry, _title(game), "lore", game.pick(*TEXTS), by=_anyone(game))


def write_secret_entry(game):
    return game.play(moves.write_entry, _title(game), "place", game.pick(*TEXTS), secret=True)


def edit_entry(game):
    edits = game.edits(name=[_title(game)], text=TEXTS, kind=["person"])
    return game.play(moves.edit_entry, game.any(JournalEntry), edits, by=_anyone(game))


def restore_revision(game):
    return game.play(moves.restore_revision, game.any(Revision))


def reveal_entry(game):
    return game.play(moves.reveal_entry, game.any(JournalEntry, audience=""))


def hide_entry(game):
    return game.play(moves.hide_entry, game.any(JournalEntry, audience="*"))


def remove_entry(game):
    return game.play(moves.remove_entry, game.any(JournalEntry))


def add_picture(game):
    return game.play(gallery.add_picture, game.any(JournalEntry), pictures.picture())


def use_as_portrait(game):
    # Two pictures in one entry are too rare to wait for.
    entry = game.any(JournalEntry)

    def add_two_and_choose_the_last(move):
        own = move.get(JournalEntry, entry.pk)
        for _ in range(2):
            gallery.add_picture(move, own, pictures.picture())
        gallery.use_as_portrait(move, move.own(own.pictures.latest("pk")))

    if entry.pictures.count() < 2:
        return game.play(add_two_and_choose_the_last)
    return game.play(gallery.use_as_portrait, entry.pictures.last())


def remove_picture(game):
    return game.play(gallery.remove_picture, game.any(Picture))


MOVES = [
    write_entry,
    write_secret_entry,
    edit_entry,
    restore_revision,
    reveal_entry,
    hide_entry,
    add_picture,
    use_as_portrait,
    remove_picture,
    remove_entry,
]
