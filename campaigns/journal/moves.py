from typing import Any

from campaigns import limits
from campaigns.access import visible
from campaigns.engine.edits import Edits, revise, version_of
from campaigns.engine.kinds import move_kind
from campaigns.engine.move import Move
from campaigns.engine.refusals import Refused
from campaigns.journal.links import LinkDirectory
from campaigns.journal.pasting import sort_out
from campaigns.models import JournalEntry, Picture, Revision
from campaigns.notes.moves import add_to_gm_part, remove_gm_part
from campaigns.registry import Event, path_to
from campaigns.rules.audience import EVERYONE, GMS
from campaigns.rules.comments import split_comments
from campaigns.rules.markup import linked_names
from campaigns.rules.merging import Clash, merge
from campaigns.rules.text import fold_name
from campaigns.search_items import key_of
from campaigns.world.places import Places

_KEPT_IN_REVISIONS = {"name", "kind", "text"}
MOST_SAVES_BEHIND = 50
"""A form that was drawn longer ago than this is not merged, and shows both texts whole."""


def require_reader(move: Move, entry: JournalEntry) -> None:
    # A GM may have hidden it since the view found it. These are the words for one that was removed.
    if not move.actor.sees(entry.audience):
        raise Refused("That journal entry is no longer there.")


def _require_free_title(move: Move, entry: JournalEntry, **among: str) -> None:
    others = visible(move.actor, JournalEntry).filter(**among).exclude(pk=entry.pk)
    for name in others.values_list("name", flat=True):
        if fold_name(name) == fold_name(entry.name):
            raise Refused(
                f"The journal already has an entry called {name}. Give this one another name.", "name"
            )


def require_room(move: Move, audience: str, more: int = 1) -> None:
    # Secret entries have room of their own, so that a full journal does not count them aloud.
    if move.campaign.journalentry_set.filter(audience=audience).count() + more > limits.ENTRIES:
        which = "public" if audience == EVERYONE else "secret"
        raise Refused(f"A journal holds at most {limits.ENTRIES:,} {which} entries.")


def _pin_links(move: Move, entry: JournalEntry) -> None:
    """Record what each link means now, so that it outlasts a rename."""
    move.set(entry, links=LinkDirectory(move.actor).pin(linked_names(entry.text), entry.links))


def revision_of(move: Move, entry: JournalEntry, deed: str) -> Revision:
    """Not yet saved."""
    kept = {name: getattr(entry, name) for name in _KEPT_IN_REVISIONS}
    return Revision(entry=entry, audience=entry.audience, author=move.actor, deed=deed, **kept)


def _keep_revision(move: Move, entry: JournalEntry, deed: str) -> None:
    move.create_all([revision_of(move, entry, deed)])


@move_kind("write_entry")
def write_entry(
    move: Move, name: str, kind: str, text: str = "", secret: bool = False, gm_text: str = "", **facts: Any
) -> str:
    """`facts` are its other fields, such as its tags or a person's Tier."""
    move.allow(move.actor.is_gm or not secret, "Only a GM can write a secret entry.")
    audience = GMS if secret else EVERYONE
    require_room(move, audience)
    typed = sort_out(move, JournalEntry(), {"text": text, **facts})
    links = LinkDirectory(move.actor).pin(linked_names(typed.values["text"]), {})
    entry = move.create(
        JournalEntry, name=name, kind=kind, links=links, audience=audience, author=move.actor, **typed.values
    )
    _require_free_title(move, entry)
    _keep_revision(move, entry, "written")
    move.say(f"New in the journal: {name}", to=audience, about=entry, leads_to=key_of(entry))
    add_to_gm_part(move, entry, [gm_text, *typed.for_gms] if gm_text else typed.for_gms)
    return entry.get_absolute_url()


def _merged_with_theirs(move: Move, entry: JournalEntry, edits: Edits) -> Edits:
    """If someone else has saved the text since the form was drawn, keep their changes too."""
    based_on = edits.versions.get("text")
    if based_on in (None, version_of(entry.text)):
        return edits
    revisions = entry.revisions.order_by("-pk")[:MOST_SAVES_BEHIND]
    base = next((each for each in revisions if version_of(each.text) == based_on), None)
    if base is None:
        return edits
    pieces = merge(base.text, entry.text, edits.values["text"])
    their_name = revisions[0].author.name
    clashes = [piece for piece in pieces if isinstance(piece, Clash)]
    if clashes:
        move.confirm(
            f"{their_name} changed the same words while you were typing. The rest merges by itself.",
            [f"Theirs: {clash.theirs}\nYours: {clash.mine}" for clash in clashes],
            "Save both, marked",
        )
    text = "".join(
        each if isinstance(each, str) else each.marked(their_name, move.actor.name) for each in pieces
    )
    if len(text) > limits.ENTRY:
        raise Refused(f"With {their_name}'s changes it would be over {limits.ENTRY:,} characters.", "text")
    return Edits(edits.values | {"text": text}, edits.versions | {"text": version_of(entry.text)})


def _require_no_loop(move: Move, entry: JournalEntry) -> None:
    if entry.is_place and entry.within in Places(move.actor).refs_inside(entry):
        raise Refused(f"That place is inside {entry.name}. Choose another.", "within")


def _rewrite(move: Move, entry: JournalEntry, edits: Edits, deed: str) -> str:
    require_reader(move, entry)
    typed = sort_out(move, entry, edits.values)
    before = revise(move, entry, _merged_with_theirs(move, entry, Edits(typed.values, edits.versions)))
    if before:
        seen_by = entry.news_audience(before)
        if "name" in before:
            _require_free_title(move, entry)
        if "text" in before:
            _pin_links(move, entry)
        if before.get("kind") == JournalEntry.Kind.PERSON and not entry.is_secret:
            move.emit(Event.ENTRY_LEAVING, entry)
        if "within" in before or "kind" in before:
            _require_no_loop(move, entry)
        if before.keys() & _KEPT_IN_REVISIONS:
            _keep_revision(move, entry, deed)
        if "name" in before:
            text = f"The journal entry {before['name']} is {deed}, and is now {entry.name}"
        else:
            text = f"The journal entry {entry.name} is {deed}"
        move.say(text, to=seen_by, about=entry)
        move.emit(Event.ENTRY_CHANGED, entry, set(before))
    add_to_gm_part(move, entry, typed.for_gms)
    return entry.get_absolute_url()


@move_kind("edit_entry")
def edit_entry(move: Move, entry: JournalEntry, edits: Edits) -> str:
    return _rewrite(move, entry, edits, "edited")


@move_kind("restore_revision")
def restore_revision(move: Move, revision: Revision) -> str:
    entry = move.get(JournalEntry, revision.entry_id)
    if not move.actor.sees(revision.audience):
        raise Refused("That revision is no longer there.")
    if revision.is_secret and not entry.is_secret:
        move.confirm(
            "Only GMs have seen this revision. Restoring it shows it to everyone.", button="Restore it"
        )
    edits = Edits({"name": revision.name, "kind": revision.kind, "text": revision.text})
    return _rewrite(move, entry, edits, "restored")


def make_public(move: Move, entry: JournalEntry) -> list[str]:
    """Returns the comments that it takes out. An entry from an older archive or release may hold some."""
    text, comments = split_comments(entry.text, open_ended=True)
    move.set(entry, audience=EVERYONE, text=text)
    return comments


@move_kind("reveal_entry")
def reveal_entry(move: Move, entry: JournalEntry) -> None:
    """As it stands now. What was saved while it was secret stays with the GMs."""
    move.require_gm()
    if entry.is_secret:
        require_room(move, EVERYONE)
        _require_free_title(move, entry, audience=EVERYONE)
        comments = make_public(move, entry)
        _keep_revision(move, entry, "revealed")
        move.say(f"Revealed in the journal: {entry.name}", about=entry, leads_to=key_of(entry))
        move.emit(Event.ENTRY_CHANGED, entry, {"name"})
        add_to_gm_part(move, entry, comments)


def take_off_show(move: Move, *rows: JournalEntry | Picture) -> None:
    """Off every screen, if one of them is on show."""
    if move.campaign.showing in map(key_of, rows):
        move.set(move.campaign, showing="", showing_stamp="")


@move_kind("hide_entry")
def hide_entry(move: Move, entry: JournalEntry) -> None:
    move.require_gm()
    if not entry.is_secret:
        move.emit(Event.ENTRY_LEAVING, entry)
        move.set(entry, audience=GMS)
        take_off_show(move, entry, *entry.pictures.only("ref"))
        move.say(f"The journal entry {entry.name} is now secret", to=GMS, about=entry, headline=True)


@move_kind("remove_entry")
def remove_entry(move: Move, entry: JournalEntry) -> str:
    require_reader(move, entry)
    move.allow(entry.may_be_removed_by(move.actor), "Only a GM, or whoever began it, can remove this entry.")
    move.confirm(
        f"Remove {entry.name}, with its pictures and revisions? The chronicle can undo this.",
        button="Remove it",
    )
    if not entry.is_secret:
        move.emit(Event.ENTRY_LEAVING, entry)
    take_off_show(move, entry, *entry.pictures.only("ref"))
    for part in [*move.all(entry.pictures.all()), *move.all(entry.revisions.all())]:
        move.delete(part)
    remove_gm_part(move, entry)
    move.delete(entry)
    move.say(f"Removed from the journal: {entry.name}", to=entry.audience, headline=True)
    return path_to(entry, "journal")
