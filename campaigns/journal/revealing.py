"""Revealing every secret entry in a folder, or with a tag, in one move."""

from collections.abc import Sequence

from campaigns.engine.kinds import move_kind
from campaigns.engine.move import Move
from campaigns.engine.refusals import Refused
from campaigns.journal.contents import Filter
from campaigns.journal.moves import make_public, require_room, revision_of
from campaigns.models import JournalEntry
from campaigns.notes.moves import add_to_gm_part
from campaigns.registry import Event
from campaigns.rules.audience import EVERYONE
from campaigns.rules.text import fold_name

_MOST_NAMED = 5


def some_names(entries: Sequence[JournalEntry]) -> str:
    names = ", ".join(entry.name for entry in entries[:_MOST_NAMED])
    more = len(entries) - _MOST_NAMED
    return f"{names} and {more:,} more" if more > 0 else names


@move_kind("reveal_entries")
def reveal_entries(move: Move, tag: str = "", folder: str = "") -> None:
    """One whose name a public entry has stays secret."""
    move.require_gm()
    among = Filter(tag, folder)
    journal = sorted(
        move.campaign.journalentry_set.defer("text", "links"), key=lambda each: fold_name(each.name)
    )
    taken = {fold_name(each.name) for each in journal if not each.is_secret}
    chosen = []
    staying = []
    for entry in journal:
        if entry.is_secret and among.admits(entry):
            if fold_name(entry.name) in taken:
                staying.append(f"{entry.name} stays secret, since a public entry has its name.")
            else:
                taken.add(fold_name(entry.name))
                chosen.append(entry)
    if not chosen:
        raise Refused(" ".join(staying[:_MOST_NAMED]) or "None of those entries is secret.")
    require_room(move, EVERYONE, len(chosen))
    move.confirm(
        f"Reveal {'this entry' if len(chosen) == 1 else f'these {len(chosen):,} entries'} to everyone, "
        "with pictures, tags and other names? GM-only parts and folders stay hidden.",
        [", ".join(entry.name for entry in chosen), *staying],
        "Reveal",
        about=[entry.ref for entry in chosen],
    )

    move.say(f"Revealed in the journal: {some_names(chosen)}")
    entries = move.all(move.campaign.journalentry_set.filter(pk__in=[entry.pk for entry in chosen]))
    for entry in entries:
        add_to_gm_part(move, entry, make_public(move, entry))
        move.emit(Event.ENTRY_CHANGED, entry, {"name"})
    move.create_all([revision_of(move, entry, "revealed") for entry in entries])
