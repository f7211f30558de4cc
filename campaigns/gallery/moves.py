from dataclasses import asdict

from campaigns.engine.kinds import move_kind
from campaigns.engine.move import Move
from campaigns.engine.refusals import Refused
from campaigns.journal.moves import require_reader, take_off_show
from campaigns.models import JournalEntry, Picture
from campaigns.pictures import ShrunkPicture

MOST_PICTURES = 12
"""In one entry."""


@move_kind("add_picture")
def add_picture(move: Move, entry: JournalEntry, picture: ShrunkPicture, caption: str = "") -> None:
    require_reader(move, entry)
    if entry.pictures.count() >= MOST_PICTURES:
        raise Refused(f"An entry holds at most {MOST_PICTURES} pictures. Remove one first.", "picture")
    move.create(Picture, entry=entry, caption=caption, **asdict(picture))
    move.say(f"The journal entry {entry.name} has a new picture", to=entry.audience, about=entry)


@move_kind("remove_picture")
def remove_picture(move: Move, picture: Picture) -> None:
    entry = move.get(JournalEntry, picture.entry_id)
    require_reader(move, entry)
    take_off_show(move, picture)
    move.delete(picture)
    move.say(f"A picture is removed from the journal entry {entry.name}", to=entry.audience, about=entry)
