from campaigns.engine.kinds import move_kind
from campaigns.engine.move import Move
from campaigns.models import Entry


@move_kind("star", open_to_watchers=True, is_quiet=True)
def star(move: Move, entry: Entry, is_starred: bool) -> None:
    """Mark an entry as a moment to remember, or unmark it. The group shares one star."""
    # The star itself takes it back, and so never stands in the way of an undo.
    move.permanent = True
    move.set(entry, is_starred=is_starred)
    if move.changes:
        line = next(line for line in entry.lines if move.actor.sees(line["audience"]))
        deed = "Starred" if is_starred else "No longer starred"
        move.say(f"{deed}: {line['text']}", to=line["audience"])
