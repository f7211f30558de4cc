"""Writing and revealing GM-only parts.

No move here relies on the row that a part is about. If one did, a player who undid the making of that row
would be refused, and would learn that it has a part. The part stays instead, unseen, until the row is back.
"""

from campaigns import limits
from campaigns.engine.edits import Edits, revise
from campaigns.engine.kinds import move_kind
from campaigns.engine.move import Move
from campaigns.engine.refusals import Refused
from campaigns.models import CampaignRow, GmPart, JournalEntry
from campaigns.notes.rules import joined, marked_paragraphs
from campaigns.notes.subjects import KINDS, name_of_kind
from campaigns.rules.audience import EVERYONE, GMS
from campaigns.rules.comments import split_comments
from campaigns.search_items import key_of


def _part_of(move: Move, row: CampaignRow) -> GmPart | None:
    part = GmPart.objects.filter(campaign=move.campaign, key=key_of(row)).first()
    return move.own(part) if part else None


@move_kind("save_gm_part")
def save_gm_part(move: Move, row: CampaignRow, edits: Edits) -> None:
    move.require_gm()
    part = _part_of(move, row)
    if part is None and not edits.values["text"]:
        return
    revise(move, part or move.create(GmPart, key=key_of(row)), edits)
    if move.changes:
        move.say(f"The GM-only part of {row} is edited", to=GMS, about=row)


def add_to_gm_part(move: Move, row: CampaignRow, texts: list[str]) -> None:
    """At its end. A form that is sent again may bring the same words twice, and they are kept once."""
    if not texts:
        return
    part = _part_of(move, row)
    had = part.text if part else ""
    known = set(had.split("\n\n"))
    text = joined(had, *(each for each in texts if not known.issuperset(each.split("\n\n"))))
    if len(text) > limits.ENTRY:
        raise Refused(
            f"With its comments, the GM-only part would be over {limits.ENTRY:,} characters.", "text"
        )
    save_gm_part(move, row, Edits({"text": text}))


@move_kind("reveal_paragraph")
def reveal_paragraph(move: Move, row: CampaignRow, mark: str) -> None:
    move.require_gm()
    part = _part_of(move, row)
    paragraphs = marked_paragraphs(part.text) if part else {}
    if part is None or mark not in paragraphs:
        raise Refused("That paragraph has changed, or is revealed already. Nothing more was revealed.")
    # A comment stays a secret, even in a paragraph that is revealed.
    paragraph, comments = split_comments(paragraphs[mark], open_ended=True)
    if not paragraph:
        raise Refused("That paragraph is a %%comment%%. Take out its percent signs to reveal it.")
    paragraphs[mark] = joined(*comments)
    kind = KINDS[name_of_kind(row)]
    public_text = joined(getattr(row, kind.field), paragraph)
    longest = limits.ENTRY if isinstance(row, JournalEntry) else limits.NOTES
    if len(public_text) > longest:
        raise Refused(f"With that paragraph, the text of {row} would be over {longest:,} characters.")
    readers = row.audience_for([kind.field])
    # The next paragraph slides under the finger, so a second tap must not be enough to reveal it.
    if readers == EVERYONE:
        move.confirm(f"Reveal this about {row} to everyone?", [paragraph], "Reveal it", about=mark)
    else:
        question = f"{row} is still secret. Move this to the text that will be revealed with it?"
        move.confirm(question, [paragraph], "Move it", about=mark)
    move.set(part, text=joined(*paragraphs.values()))
    # The line leaves the words out, since the chronicle would keep them after an undo.
    move.say(f"More is revealed about {row}", to=readers, about=row, leads_to=key_of(row))
    if kind.save:
        kind.save(move, row, public_text)
    else:
        move.set(row, **{kind.field: public_text})


def remove_gm_part(move: Move, row: CampaignRow) -> None:
    """For a move that removes the row.

    A player's move leaves the part, unseen. Touching it would make that move one that only a GM can undo,
    and the player would learn why.
    """
    part = _part_of(move, row)
    if part and move.actor.is_gm:
        move.delete(part)
    elif part and part.text:
        move.say(f"{row} had a GM-only part. Undo this to get it back", to=GMS)


def join_gm_parts(move: Move, row: CampaignRow, into: CampaignRow) -> None:
    """For a GM's move that makes two rows one. The part of `row` goes to the end of the other's."""
    move.require_gm()
    part = _part_of(move, row)
    if part is None or key_of(row) == key_of(into):
        return
    kept = _part_of(move, into) or move.create(GmPart, key=key_of(into))
    text = joined(kept.text, part.text)
    if len(text) > limits.ENTRY:
        raise Refused(f"Together their GM-only parts would be over {limits.ENTRY:,} characters.")
    move.set(kept, text=text)
    move.delete(part)
