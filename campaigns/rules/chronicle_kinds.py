"""The kinds by which the chronicle is filtered.

An entry's kinds follow from what it touched, so a new move needs no listing. It can have several: a roll
that ticks a clock is found under both.
"""

from collections.abc import Collection

STARRED = "starred"
ROLLS = "rolls"
TALK = "talk"
UNDOING = "undoing"
OTHER = "other"
KINDS = {
    STARRED: "Starred moments",
    ROLLS: "Rolls",
    TALK: "Story and talk",
    "clocks": "Clocks",
    "princesses": "Princesses",
    "kingdom": "Kingdom",
    "factions": "Factions",
    "steps": "Affairs and steps",
    "journal": "Journal and recaps",
    "membership": "Membership",
    UNDOING: "Undo and redo",
    OTHER: "Everything else",
}
# A topic that is not listed here is the kind of the same name, if there is one.
_OF_TOPIC = {
    "kingdoms": "kingdom",
    "affairs": "steps",
    "scene": "steps",
    "recaps": "journal",
    "ties": "journal",
    "maps": "journal",
    "gm-parts": "journal",
    "members": "membership",
}


def kinds_of(topics: Collection[str], has_dice: bool, is_undo: bool) -> list[str]:
    found = {_OF_TOPIC.get(topic, topic) for topic in topics}
    if has_dice:
        found.add(ROLLS)
    if is_undo:
        found.add(UNDOING)
    return [kind for kind in KINDS if kind in found] or [OTHER]
