from campaigns import picture_files
from campaigns.engine.kinds import move_kind
from campaigns.engine.move import Move
from campaigns.engine.refusals import Refused
from campaigns.journal.moves import require_reader, take_off_show
from campaigns.models import JournalEntry, Picture
from campaigns.pictures import ShrunkPicture

MOST_PICTURES = 12
"""In one entry."""


def _rely_on_secrecy(move: Move, entry: JournalEntry) -> None:
    """So that no undo shows players a picture that only GMs have seen."""
    if entry.is_secret:
        move.rely_on(entry, "audience")


@move_kind("add_picture")
def add_picture(
    move: Move, entry: JournalEntry, picture: ShrunkPicture, caption: str = "", file_name: str = ""
) -> None:
    require_reader(move, entry)
    if entry.pictures.count() >= MOST_PICTURES:
        raise Refused(f"An entry holds at most {MOST_PICTURES} pictures. Remove one first.", "picture")
    _rely_on_secrecy(move, entry)
    digest = picture_files.keep(move.campaign, picture)
    move.create(
        Picture,
        entry=entry,
        caption=caption,
        file_name=file_name,
        data=digest,
        width=picture.width,
        height=picture.height,
    )
    move.say(f"The journal entry {entry.name} has a new picture", to=entry.audience, about=entry)


@move_kind("use_as_portrait")
def use_as_portrait(move: Move, picture: Picture) -> None:
    entry = move.get(JournalEntry, picture.entry_id)
    require_reader(move, entry)
    pictures = move.all(entry.pictures.all())
    if pictures[0] is picture:
        return
    move.rely_on(picture, "entry_id")
    for each in pictures:
        move.set(each, is_first=each is picture)
    move.say(f"The journal entry {entry.name} has a new portrait", to=entry.audience, about=entry)


@move_kind("remove_picture")
def remove_picture(move: Move, picture: Picture) -> None:
    entry = move.get(JournalEntry, picture.entry_id)
    require_reader(move, entry)
    _rely_on_secrecy(move, entry)
    take_off_show(move, picture)
    move.delete(picture)
    move.say(f"A picture is removed from the journal entry {entry.name}", to=entry.audience, about=entry)
