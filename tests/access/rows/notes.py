from campaigns.engine.edits import Edits
from campaigns.notes import moves
from campaigns.notes.rules import marked_paragraphs
from tests.access.table import GM, PLAYERS, form, page, tap, the
from tests.access.world import thing
from tests.table import play

_SECRET = "Secret: she is the heir."
(_MARK,) = marked_paragraphs(_SECRET)


@thing
def princess_with_a_gm_part(world):
    play(world.gm, moves.save_gm_part, world.princess, Edits({"text": _SECRET}))
    return world.princess


ROWS = [
    page("suggest_links", who=PLAYERS),
    form("edit_gm_part", "princess", the.princess_with_a_gm_part, who=GM),
    form("edit_gm_part", "journalentry", the.secret_journal_entry, who=GM),
    tap("reveal_paragraph", "princess", the.princess_with_a_gm_part, _MARK, who=GM),
]
