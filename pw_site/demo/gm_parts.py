"""What the demo's GM keeps to herself, and a princess's notes."""

from campaigns.engine.edits import Edits
from campaigns.notes.moves import reveal_paragraph, save_gm_part
from campaigns.notes.rules import marked_paragraphs
from princesses.moves.holding import save_private_notes
from princesses.moves.sheet import edit_princess
from pw_site.demo.table import DemoTable

_WREN_NOTES = """\
Sleeps in the lamp room of [[The Leaning Lighthouse]]. Still to do:
- return the ladder to the [[Lamplighters]]
- ask [[Odile Fauré]] why the bees *bow*"""
_WREN_PRIVATE_NOTES = "She is afraid of the dark, and only [[Isolde]] has guessed."
_FOUND_OUT = "Lanterns lean towards her as she passes, even the unlit ones."
_WREN = f"""\
Secret: she was found as a baby beside the well, and [[Odile Fauré]] knows who left her there.

{_FOUND_OUT}

Secret: her pole is cut from the **first** lantern tree. See [[Secret: what is in the well]]."""
_ODILE = """\
Secret: she was a princess once, and gave up her crown to keep the well shut.

Secret: the bees carry her letters to the [[Noble Traders]]. She thinks that they are only recipes."""
_FACTION = """\
Secret: they are deep in debt, and one bad harvest would finish them.

Secret: they would pay anything for a seed from [[Lantern trees|the lantern trees]]."""


def add(table: DemoTable) -> None:
    wren = table.princesses[0]
    table.play_as(wren, edit_princess, Edits({"notes": _WREN_NOTES}))
    table.play_as(wren, save_private_notes, Edits({"text": _WREN_PRIVATE_NOTES}))
    odile = table.campaign.journalentry_set.get(name="Odile Fauré")
    faction = table.campaign.faction_set.filter(realm=None).earliest("pk")
    for row, text in [(wren, _WREN), (odile, _ODILE), (faction, _FACTION)]:
        table.play(save_gm_part, row, Edits({"text": text}))
    (mark,) = marked_paragraphs(_FOUND_OUT)
    table.play(reveal_paragraph, wren, mark)
