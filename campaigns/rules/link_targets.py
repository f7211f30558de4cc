"""What a link names, in the spellings that Obsidian and other Markdown editors write."""

import re
from collections.abc import Callable, Iterator
from urllib.parse import unquote

# [[name]] or [[name|label]], with a ! before it to show the thing itself. In a table the bar may be \|.
LINK = re.compile(r"(!?)\[\[([^\[\]|\n]{1,400}?)(?:\\?\|([^\[\]\n]{0,400}))?\]\]")
# [label](address "title"), where the address may stand between < and >.
_FILE_LINK = re.compile(
    r"(!?)\[([^\[\]\n]{0,400})\]"
    r"\((?:<([^<>\n]{1,400})>|((?:[^()\s]|\([^()\s]{0,40}\)){1,400}+))"
    r'(?: "[^"\n]{0,400}")?\)'
)
_ANY_LINK = re.compile(f"{LINK.pattern}|{_FILE_LINK.pattern}")
# "Room #3" is a name, and "Mill#Cellar" is a heading in Mill.
_HEADING = re.compile(r"(?<! )#")
_NOTE_ENDING = re.compile(r"\.(?:md|markdown)$", re.IGNORECASE)
_PICTURE_ENDING = re.compile(r"\.(?:png|jpe?g|webp|gif|heic|heif|avif)$", re.IGNORECASE)
_ELSEWHERE = re.compile(r"[a-zA-Z][a-zA-Z0-9+.-]*:|//")


def is_note_file(name: str) -> bool:
    return bool(_NOTE_ENDING.search(name))


def is_picture_file(name: str) -> bool:
    return bool(_PICTURE_ENDING.search(name))


def without_ending(name: str) -> str:
    return _PICTURE_ENDING.sub("", _NOTE_ENDING.sub("", name))


def last_part(path: str) -> str:
    return path.rpartition("/")[2]


def split_heading(target: str) -> tuple[str, str]:
    """The note's path with no ending, and the heading in it."""
    path, *heading = _HEADING.split(target, maxsplit=1)
    return _NOTE_ENDING.sub("", path).strip(), "".join(heading).strip()


def readings(target: str) -> list[str]:
    """The names that it may mean, the most literal first."""
    path, _ = split_heading(target)
    return [each for each in dict.fromkeys([target, path, last_part(path).strip()]) if each]


def file_at(address: str) -> str:
    """The note or picture that a Markdown link's address names. It is empty for a web address."""
    if _ELSEWHERE.match(address):
        return ""
    target = unquote(address).replace("\\", "/").replace("\0", "")
    path = target.partition("#")[0]
    return target if is_note_file(path) or is_picture_file(path) else ""


def _parts(found: re.Match[str]) -> tuple[str, str, str]:
    """Its ! if it has one, its target and its label."""
    if found[2]:
        return found[1], found[2].strip(), found[3] or ""
    return found[4], file_at(found[6] or found[7]), found[5]


def targets_in(text: str) -> Iterator[str]:
    """Quick, and it finds those in code too."""
    for found in _ANY_LINK.finditer(text):
        if target := _parts(found)[1]:
            yield target


def retarget(text: str, new_target: Callable[[str], str]) -> str:
    """Each link leads to what `new_target` gives for it, and reads as it did."""

    def rewrite(found: re.Match[str]) -> str:
        embeds, target, label = _parts(found)
        new = new_target(target) if target else target
        if new == target:
            return found[0]
        if not (label or is_picture_file(target)):
            label = target
        start_of_line = text.rfind("\n", 0, found.start()) + 1
        bar = r"\|" if text.startswith("|", start_of_line) else "|"
        return f"{embeds}[[{new}{bar}{label}]]" if label else f"{embeds}[[{new}]]"

    return _ANY_LINK.sub(rewrite, text)
