from campaigns.engine.edits import Edits
from campaigns.models import JournalEntry
from campaigns.notes import moves
from campaigns.notes.queries import gm_texts
from campaigns.notes.rules import marked_paragraphs
from campaigns.search_items import key_of
from princesses.models import Princess

TEXT = "She owes [[Wren]].\n\nShe set off the [[Alarm]]."


def save_gm_part(game):
    row = game.any(game.pick(Princess, JournalEntry))
    return game.play(moves.save_gm_part, row, Edits({"text": game.pick(TEXT, "Nobody knows.", "")}))


def reveal_paragraph(game):
    texts = gm_texts(game.gm)
    rows = [*game.campaign.princess_set.all(), *game.campaign.journalentry_set.all()]
    row = game.pick(*(row for row in rows if key_of(row) in texts))
    return game.play(moves.reveal_paragraph, row, game.pick(*marked_paragraphs(texts[key_of(row)])))


MOVES = [save_gm_part, reveal_paragraph]
