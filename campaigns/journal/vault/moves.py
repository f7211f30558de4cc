from campaigns.engine.kinds import move_kind
from campaigns.engine.move import Move
from campaigns.engine.refusals import Refused
from campaigns.journal.moves import require_room, revision_of
from campaigns.journal.revealing import some_names
from campaigns.journal.vault.planning import Plan, Planned
from campaigns.models import GmPart, Picture
from campaigns.registry import path_to
from campaigns.rules.audience import EVERYONE, GMS
from campaigns.rules.text import fold_name
from campaigns.search_items import key_of

JOURNAL_CHANGED = "The journal has changed since this preview, so nothing was imported. Reload the preview."


@move_kind("import_notes")
def import_notes(move: Move, plan: Plan, keep_public: bool = False) -> str:
    """The plan was made, and its pictures kept, before the lock was taken. This only checks and inserts."""
    move.require_gm()
    if not plan.planned:
        raise Refused("There is nothing new to import.")
    entries = [each.entry for each in plan.planned]
    taken = {fold_name(name) for name in move.campaign.journalentry_set.values_list("name", flat=True)}
    if any(fold_name(entry.name) in taken for entry in entries):
        raise Refused(JOURNAL_CHANGED)
    for each in plan.planned:
        each.entry.audience = EVERYONE if keep_public and each.note.is_public else GMS
    public = [entry for entry in entries if not entry.is_secret]
    secret = [entry for entry in entries if entry.is_secret]
    require_room(move, EVERYONE, len(public))
    require_room(move, GMS, len(secret))

    move.create_all(entries)
    move.create_all([revision_of(move, entry, "imported") for entry in entries])
    move.create_all(
        [GmPart(key=key_of(each.entry), text=each.gm_text) for each in plan.planned if each.gm_text]
    )
    _add_pictures(move, plan.planned)
    if secret:
        move.say(f"Imported into the journal, in secret: {some_names(secret)}", to=GMS)
    if public:
        move.say(f"New in the journal: {some_names(public)}")
    return path_to(entries[0], "journal")


def _add_pictures(move: Move, planned: list[Planned]) -> None:
    pictures = [
        Picture(
            entry=each.entry,
            caption=picture.caption,
            file_name=picture.target[:400],
            data=picture.digest,
            width=picture.width,
            height=picture.height,
        )
        for each in planned
        for picture in each.note.pictures
    ]
    kept = set(move.campaign.picturefile_set.values_list("digest", flat=True))
    # Until now no row named them, so a purge may have come in between.
    if any(picture.data not in kept for picture in pictures):
        raise Refused("The site was tidying its pictures just then, so nothing was imported. Try again.")
    move.create_all(pictures)
