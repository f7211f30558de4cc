from campaigns.journal.revealing import reveal_entries
from campaigns.journal.vault import moves
from campaigns.journal.vault.notes import read_note
from campaigns.journal.vault.planning import plan_import
from campaigns.journal.vault.reading import Vault


def import_notes(game):
    number = game.rng.randrange(50)
    files = {
        f"Places/Mill {number}.md": f"[[Tom {number}]] and [[Wren]] %%It is haunted.%%",
        f"NPCs/Tom {number}.md": f"---\nsecret: {game.pick('true', 'false')}\nhome: Mill {number}\n---",
    }
    vault = Vault([read_note(path, text.encode()) for path, text in files.items()], {})
    return game.play(moves.import_notes, plan_import(game.gm, vault), True)


def reveal_folder(game):
    return game.play(reveal_entries, folder=game.pick("Places", "NPCs"))


MOVES = [import_notes, reveal_folder]
