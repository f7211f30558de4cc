"""From one Markdown file to what its entry will hold."""

import re
from dataclasses import dataclass, field

import webencodings

from campaigns import limits
from campaigns.journal.vault.limits import LeftOut
from campaigns.journal.vault.paths import folder_of
from campaigns.rules import front_matter
from campaigns.rules.comments import split_comments
from campaigns.rules.front_matter import Properties
from campaigns.rules.labels import read_labels
from campaigns.rules.link_targets import is_picture_file, last_part
from campaigns.rules.markup import survey
from campaigns.rules.swelling import TOO_MUCH
from campaigns.rules.text import fold_name

EXACT_NAME = "exact-name"
"""The property for a name that no file can have."""

_KIND_WORDS = {
    "person": "person people persons npc npcs character characters pc pcs cast villain villains",
    "place": "place places location locations region regions settlement settlements town towns city cities "
    "village villages dungeon dungeons atlas",
    "lore": "lore",
}
_KINDS = {word: kind for kind, words in _KIND_WORDS.items() for word in words.split()}
_IN_LINKS = str.maketrans("[]|", "()-")
_NOTION_SUFFIX = re.compile(r" [0-9a-f]{32}$")
_HIGHEST = {"tier": 10, "scale": 5}
_LONGEST = {"epithet": limits.NAME, "wants": limits.SENTENCE}


@dataclass
class NotePicture:
    target: str
    """As the note spells it."""
    caption: str = ""
    is_exported: bool = False
    digest: str = ""
    width: int = 0
    height: int = 0


@dataclass
class Note:
    path: str
    name: str
    text: str
    gm_text: str
    aliases: list[str]
    tags: list[str]
    properties: Properties
    """Those that have no field of their own, or could not be read."""
    links: list[str]
    pieces: int
    remarks: list[str]
    kind: str = "lore"
    is_public: bool = False
    is_exported: bool = False
    """Whether its front matter says everything, so that nothing is guessed."""
    facts: dict[str, int | str] = field(default_factory=dict)
    faction: str = ""
    within: str = ""
    pictures: list[NotePicture] = field(default_factory=list)


def read_note(path: str, data: bytes, top: str = "") -> Note:
    """`top` is the folder that holds the whole vault."""
    if path.lower().endswith(".excalidraw.md"):
        raise LeftOut("It is a drawing. Export it as a picture first.")
    whole, comments = split_comments(_as_text(data), open_ended=True)
    properties, text = front_matter.split_front_matter(whole.lstrip("\n"))
    text = text.rstrip()
    gm_text = "\n\n".join(comments)
    if max(len(text), len(gm_text)) > limits.ENTRY:
        raise LeftOut(f"It is over {limits.ENTRY:,} characters long. Divide it first.")
    if len(front_matter.as_lines(properties)) > limits.NOTES:
        raise LeftOut(f"Its front matter is over {limits.NOTES:,} characters long.")

    labels = read_labels(properties)
    shown, hidden = survey(text), survey(gm_text)
    note = Note(
        path=path,
        name=name_of_file(path),
        text=text,
        gm_text=gm_text,
        aliases=labels.aliases,
        tags=labels.tags,
        properties=labels.rest,
        links=sorted(shown.links),
        pieces=shown.pieces + hidden.pieces,
        remarks=labels.problems,
    )
    if shown.swells or hidden.swells:
        raise LeftOut(TOO_MUCH, note.pieces)
    if len(note.links) > limits.ROWS:
        raise LeftOut(f"It links to over {limits.ROWS} different things.", note.pieces)
    if front_matter.looks_like_front_matter(text):
        note.remarks.append(
            "Its front matter is broken, and stays in its text. Read it before you reveal it."
        )
    for name in hidden.pictures:
        if name not in shown.pictures:
            note.remarks.append(f"“{name}” is left out, since a GM-only part cannot hold a picture.")
    _read_name_and_kind(note, top)
    _read_facts(note)
    _read_pictures(note, shown.pictures)
    return note


def name_of_file(path: str) -> str:
    return _NOTION_SUFFIX.sub("", last_part(path).rpartition(".")[0])


def _as_text(data: bytes) -> str:
    try:
        text: str = webencodings.decode(data, "utf-8", errors="strict")[0]
    except UnicodeDecodeError:
        raise LeftOut("Its text is not UTF-8. Open it in an editor, and save it as UTF-8.") from None
    if "\0" in text:
        raise LeftOut("It holds null characters, so it is not UTF-8 text. Save it as UTF-8.")
    return re.sub(r"\r\n?", "\n", text)


def _words(note: Note, *names: str) -> list[str]:
    """Of the first of those properties that the note has."""
    for name in names:
        if name in note.properties:
            try:
                return front_matter.words_of(note.properties[name])
            except front_matter.Unreadable:
                note.remarks.append(f"“{name}” in the front matter cannot be read.")
    return []


def _word(note: Note, *names: str) -> str:
    return ", ".join(_words(note, *names))


def _unbracketed(link: str) -> str:
    if link.endswith("]]"):
        return link.lstrip("![").removesuffix("]]").partition("|")[0]
    return link


def _read_name_and_kind(note: Note, top: str) -> None:
    wanted = _word(note, EXACT_NAME) or note.name
    note.properties.pop(EXACT_NAME, None)
    note.name = re.sub(r"[\x00-\x1f]", " ", wanted.translate(_IN_LINKS))[: limits.NAME].strip()
    if not fold_name(note.name):
        note.name = "Untitled"
    if note.name != wanted.strip():
        note.remarks.append(f"A name has at most {limits.NAME} characters, and no [, ] or |.")

    kind = _word(note, "kind").lower()
    secret = _word(note, "secret").lower()
    note.is_exported = kind in _KIND_WORDS and secret in ("true", "false")
    note.is_public = secret == "false"
    if kind in _KIND_WORDS:
        del note.properties["kind"]
    if secret in ("true", "false"):
        del note.properties["secret"]
    folders = reversed(folder_of(top + note.path).split("/"))
    clues = [kind] if note.is_exported else [kind, *_words(note, "type", "category"), *note.tags, *folders]
    # "2. NPCs" and "location/town" are clues, and "Town rumours" is none.
    words = (re.sub(r"^[\W\d_]+|[\W_]+$", "", fold_name(part)) for clue in clues for part in clue.split("/"))
    note.kind = next((_KINDS[word] for word in words if word in _KINDS), "lore")


def _read_facts(note: Note) -> None:
    """One that does not fit its field stays among the properties."""
    for name in (*_LONGEST, *_HIGHEST):
        value = _word(note, name)
        if not value:
            continue
        if name in _LONGEST and len(value) <= _LONGEST[name]:
            note.facts[name] = value
        elif name in _HIGHEST and value in map(str, range(_HIGHEST[name] + 1)):
            note.facts[name] = int(value)
        else:
            if note.kind == "person":
                note.remarks.append(f"“{name}: {value[:40]}” does not fit, and is kept under Properties.")
            continue
        del note.properties[name]
    note.faction = _unbracketed(_word(note, "faction"))
    others = () if note.is_exported else ("home", "location", "parent")
    note.within = _unbracketed(_word(note, "within", *others))


def _read_pictures(note: Note, embedded: tuple[str, ...]) -> None:
    """Those that the front matter lists come first, so the first of them is a person's portrait."""
    for line in _words(note, "pictures"):
        target, _, caption = (line if note.is_exported else _unbracketed(line)).partition("|")
        note.pictures.append(NotePicture(target, caption[: limits.NAME], note.is_exported))
    note.properties.pop("pictures", None)
    if not note.is_exported:
        portrait = _unbracketed(_word(note, "portrait", "image", "cover"))
        if is_picture_file(portrait) and "://" not in portrait:
            note.pictures.append(NotePicture(portrait))
    note.pictures += [NotePicture(target) for target in embedded]
