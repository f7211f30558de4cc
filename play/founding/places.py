"""Keeps what the group said about its castle and neighbours in the journal, in one entry for each place."""

from collections.abc import Mapping

from campaigns import limits
from campaigns.engine.move import Move
from campaigns.engine.refusals import Refused
from campaigns.journal.links import LinkDirectory
from campaigns.journal.moves import require_room, revision_of
from campaigns.models import JournalEntry
from campaigns.rules.audience import EVERYONE
from campaigns.rules.markup import linked_names
from campaigns.rules.text import fold_name
from campaigns.search_items import key_of
from kingdoms.models import Kingdom
from play.founding.queries import place_key
from play.founding.rules import QUESTIONS


def _paragraph(question: str, words: str) -> str:
    return f"**{QUESTIONS[question].label}:** {words}" if words else ""


def public_entry_called(move: Move, name: str) -> JournalEntry | None:
    entries = move.campaign.journalentry_set.filter(audience=EVERYONE)
    for pk, title in entries.values_list("pk", "name"):
        if fold_name(title) == fold_name(name):
            return move.get(JournalEntry, pk)
    return None


def write_new(move: Move, name: str, kind: str, text: str) -> JournalEntry:
    """Unlike a GM's own entry, it may share a secret one's name. A refusal would give that away."""
    require_room(move, EVERYONE)
    links = LinkDirectory(move.actor).pin(linked_names(text), {})
    entry = move.create(JournalEntry, name=name, kind=kind, text=text, links=links, author=move.actor)
    move.create_all([revision_of(move, entry, "written")])
    move.say(f"New in the journal: {name}", about=entry, leads_to=key_of(entry))
    return entry


def rewrite(move: Move, entry: JournalEntry, name: str, text: str) -> None:
    if (name, text) == (entry.name, entry.text):
        return
    if len(text) > limits.ENTRY:
        raise Refused(f"The journal entry {entry.name} would be over {limits.ENTRY:,} characters.")
    links = LinkDirectory(move.actor).pin(linked_names(text), entry.links)
    move.set(entry, name=name, text=text, links=links)
    move.create_all([revision_of(move, entry, "edited")])
    move.say(f"The journal entry {name} is edited", to=entry.audience, about=entry)


def _with_answers(text: str, old: Mapping[str, str], new: Mapping[str, str]) -> str:
    """Each changed answer takes the place of the old one. Whatever else people have written stays."""
    for question, words in new.items():
        before = _paragraph(question, old.get(question, ""))
        after = _paragraph(question, words)
        if before and before in text:
            text = text.replace(before, after, 1)
        elif after and after != before:
            text = f"{text}\n\n{after}"
    return text.strip()


def keep_place(move: Move, kingdom: Kingdom, place: str, name: str, answers: Mapping[str, str]) -> None:
    """`answers` are by question. One that is not among them stays as it was."""
    kept = kingdom.founding_answers.get(place_key(place), {})
    has_news = any(words != kept.get(question, "") for question, words in answers.items())
    is_renamed = bool(kept) and kept.get("name") != name
    if not (has_news or is_renamed):
        return
    namesake = public_entry_called(move, name)
    entry = move.campaign.journalentry_set.filter(ref=kept.get("entry", "")).first() or namesake
    if entry is not None:
        entry = move.own(entry)
        # A name that the group has given it since, or that another entry has, is left alone.
        takes_the_name = entry.name == kept.get("name") and namesake is None
        rewrite(move, entry, name if takes_the_name else entry.name, _with_answers(entry.text, kept, answers))
    elif has_news and any(answers.values()):
        entry = write_new(move, name, JournalEntry.Kind.PLACE, _with_answers("", {}, answers))
    now_kept = {**kept, **answers, "name": name, "entry": entry.ref if entry else ""}
    move.set(kingdom, founding_answers={**kingdom.founding_answers, place_key(place): now_kept})


def keep_castle(move: Move, kingdom: Kingdom, answers: Mapping[str, str]) -> None:
    name = f"The castle of {kingdom.name}"[: limits.NAME]
    keep_place(move, kingdom, "castle", name, answers)
