"""What to offer someone who has typed `[[` and the start of a name."""

import re
from dataclasses import dataclass

from campaigns.journal.links import LinkDirectory, directory_of
from campaigns.models import Member
from campaigns.registry import SearchItem
from campaigns.rules.text import fold_name

MOST_SUGGESTIONS = 8


@dataclass(frozen=True)
class Suggestion:
    name: str
    kind: str
    link: str
    """What to write between the brackets."""
    is_secret: bool


def suggestions(viewer: Member, typed: str) -> list[Suggestion]:
    """Those that hold every word that was typed. The campaign's own things come before the rules."""
    directory = directory_of(viewer)
    wanted = fold_name(typed)
    matches = []
    for label, item in directory.everything():
        # The kind counts only once it is typed with its colon, or "r" would match every rule.
        searched = fold_name(f"{label}: {item.name}" if ":" in wanted else item.name)
        if not item.opens_aside:
            searched = " ".join([searched, *map(fold_name, item.also)])
        if all(word in searched for word in wanted.split()):
            matches.append((label, item))
    matches.sort(key=lambda match: _rank(match[1], wanted))

    found = []
    for label, item in matches:
        link = _link_to(directory, label, item)
        if link:
            found.append(Suggestion(item.name, label, link, item.is_secret))
        if len(found) == MOST_SUGGESTIONS:
            break
    return found


def _rank(item: SearchItem, wanted: str) -> tuple[bool, ...]:
    """Lowest first. The sources' own order settles a tie."""
    name = fold_name(item.name)
    starts_a_word = f" {wanted}" in f" {name}"
    is_a_rule = item.opens_aside
    return name != wanted, not starts_a_word, is_a_rule, not name.startswith(wanted)


def _link_to(directory: LinkDirectory, label: str, item: SearchItem) -> str:
    """The shortest spelling that leads to it. There may be none."""
    if re.search(r"[\[\]|]", item.name):
        return ""
    for link in (item.name, f"{label}: {item.name}"):
        if directory.key_for(fold_name(link)) == item.key:
            return link
    return ""
