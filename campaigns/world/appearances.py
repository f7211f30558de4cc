"""What the chronicle tells of a person or a place."""

from collections.abc import Collection
from itertools import islice

from django.db.models import Q

from campaigns.access import visible
from campaigns.engine.kinds import QUIET_KINDS
from campaigns.models import Entry, JournalEntry, Member
from campaigns.queries import ShownEntry, show_entry
from campaigns.rules.lines import Line, meaning_of
from campaigns.rules.link_targets import readings
from campaigns.rules.markup import linked_names, without_marks
from campaigns.rules.text import fold, fold_name

MOST_SHOWN = 30
MOST_PLACES = 100
"""Of those inside a place, whose happenings count as its own."""


def appearances(viewer: Member, entry: JournalEntry, refs: Collection[str]) -> list[ShownEntry]:
    """The latest scenes and rolls that involved any of `refs`, and the talk that links to the entry."""
    refs = [entry.ref, *sorted(refs)[:MOST_PLACES]]
    name = fold_name(entry.name)

    def tells_of_it(line: Line) -> bool:
        if "speaker" in line:
            return any(name in readings(link) for link in linked_names(line["text"]))
        return any(ref in refs for ref in line.get("involves", ()))

    # SQL only narrows it down. Each match is then read again, in the lines that the viewer may see.
    may_tell = Q(folded__contains=f"[[{fold(entry.name)}") | Q(lines__regex="|".join(refs))
    candidates = visible(viewer, Entry).filter(may_tell, undone=False).exclude(kind__in=QUIET_KINDS)
    newest_first = candidates.order_by("-pk").select_related("actor").defer("undo_data", "relied_on")
    shown = (show_entry(viewer, each) for each in newest_first.iterator(chunk_size=2 * MOST_SHOWN))
    return list(islice((each for each in shown if any(map(tells_of_it, each.lines))), MOST_SHOWN))


def in_brief(told: ShownEntry) -> str:
    """A roll's goal and what came of it, or else the entry's headline, without the terms."""
    headline = told.lines[0]["text"]
    if told.is_talk:
        return without_marks(headline)
    if told.roll_line is None:
        return headline
    who_rolls = told.roll_line["text"].partition(" · ")[0]
    goals = [line["text"] for line in told.lines if line["text"].startswith("“")]
    return f"{' '.join([who_rolls, *goals])}. {meaning_of(told.roll_line['dice'])}"
