"""What a typed or pasted text holds beside its words: comments for the GMs, and front matter."""

from dataclasses import dataclass
from typing import Any

from campaigns import limits
from campaigns.engine.move import Move
from campaigns.engine.refusals import Refused
from campaigns.models import JournalEntry, Role
from campaigns.rules.comments import comments_in, split_comments
from campaigns.rules.front_matter import as_lines, read_properties, split_front_matter
from campaigns.rules.labels import distinct, read_labels


@dataclass(frozen=True)
class Sorted:
    values: dict[str, Any]
    """The entry's fields."""
    for_gms: list[str]


def sort_out(move: Move, entry: JournalEntry, values: dict[str, Any]) -> Sorted:
    """`entry` is as it stood before these values were typed, and is blank if it is new."""
    if "text" not in values:
        return Sorted(values, [])
    text = values["text"]
    for_gms: list[str] = []
    if move.actor.is_gm:
        text, for_gms = split_comments(text, open_ended=True, but=_players_comments(entry))
    elif set(comments_in(text)) - set(comments_in(entry.text)):
        move.confirm(
            "A %%comment%% is left off the page and out of search, but it is no secret.",
            ["Everyone can still read it when they edit this entry, or compare its revisions."],
            "Save it",
        )
    return Sorted(_with_front_matter(move, entry, values | {"text": text}), for_gms)


def _players_comments(entry: JournalEntry) -> list[str]:
    """Those already in a text that a player has written in. A GM's save leaves them there."""
    comments = comments_in(entry.text)
    if comments and entry.revisions.exclude(author__role=Role.GM).exists():
        return comments
    return []


def _with_front_matter(move: Move, entry: JournalEntry, values: dict[str, Any]) -> dict[str, Any]:
    """Aliases and tags go to their fields. Any other property is the GMs' if a GM typed it."""
    properties, body = split_front_matter(values["text"])
    if not properties:
        return values
    labels = read_labels(properties)
    if labels.problems:
        raise Refused(" ".join(labels.problems), "text")
    changed: dict[str, Any] = {"text": body}
    for name, found, most in [
        ("aliases", labels.aliases, limits.ALIASES),
        ("tags", labels.tags, limits.TAGS),
    ]:
        if found:
            changed[name] = distinct([*values.get(name, getattr(entry, name)), *found])
            if len(changed[name]) > most:
                raise Refused(f"With those in the front matter it would have over {most} {name}.", "text")
    if labels.rest and move.actor.is_gm:
        had = read_properties(values.get("properties", entry.properties)) or {}
        changed["properties"] = as_lines(had | labels.rest)
        if len(changed["properties"]) > limits.NOTES:
            raise Refused(f"Front matter has at most {limits.NOTES:,} characters.", "text")
    elif labels.rest:
        changed["text"] = f"---\n{as_lines(labels.rest)}\n---\n{body}"
    return values | changed
