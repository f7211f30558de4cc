"""From a zip to parsed notes and shrunk pictures. It reads nothing of the campaign, and holds no lock."""

from collections import defaultdict
from collections.abc import Callable
from dataclasses import dataclass
from io import BytesIO
from typing import IO

from campaigns import pictures
from campaigns.gallery.moves import MOST_PICTURES
from campaigns.journal.vault import limits
from campaigns.journal.vault.limits import MEGABYTE, BadVault, LeftOut
from campaigns.journal.vault.notes import Note, NotePicture, read_note
from campaigns.journal.vault.paths import Paths
from campaigns.journal.vault.unzipping import Unzipped
from campaigns.rules.link_targets import is_note_file, is_picture_file

_IN_PARTS = "Import it a few folders at a time."
_MOST_REASONS_TOLD = 3


@dataclass
class Vault:
    notes: list[Note]
    left_out: dict[str, str]
    """Each path, and why."""


def read_vault(file: IO[bytes], names_encoding: str, keep: Callable[[pictures.ShrunkPicture], None]) -> Vault:
    """Each picture goes to `keep` as soon as it is shrunk, so that only one is in memory."""
    unzipped = Unzipped(file, names_encoding)
    vault = Vault([], unzipped.left_out)
    _read_notes(unzipped, vault)
    if not vault.notes:
        raise BadVault(_why_empty(unzipped, vault))
    uses = _find_pictures(unzipped, vault)
    _require_few_pixels(unzipped, list(uses))
    for path, used in uses.items():
        try:
            picture = _shrink(unzipped, path, is_exported=all(each.is_exported for each in used))
        except (LeftOut, pictures.BadPicture) as why:
            vault.left_out[path] = str(why)
            continue
        keep(picture)
        digest = picture.digest
        for each in used:
            each.digest, each.width, each.height = digest, picture.width, picture.height
    for note in vault.notes:
        note.pictures = [each for each in note.pictures if each.digest]
    for path in unzipped.files:
        if not is_note_file(path) and path not in uses:
            vault.left_out[path] = _why_not_read(path)
    return vault


def _read_notes(unzipped: Unzipped, vault: Vault) -> None:
    paths = [path for path in unzipped.files if is_note_file(path)]
    if len(paths) > limits.NOTES:
        raise BadVault(f"This zip has {len(paths):,} notes, and the most is {limits.NOTES:,}. {_IN_PARTS}")
    if _megabytes(unzipped, paths, limits.NOTE_MEGABYTES) > limits.TEXT_MEGABYTES:
        raise BadVault(f"Its notes unpack to over {limits.TEXT_MEGABYTES} MB of text. {_IN_PARTS}")
    pieces = 0
    for path in paths:
        try:
            note = read_note(path, unzipped.read(path, limits.NOTE_MEGABYTES), unzipped.top)
            vault.notes.append(note)
            pieces += note.pieces
        except LeftOut as why:
            vault.left_out[path] = str(why)
            pieces += why.pieces
        if pieces > limits.PIECES:
            raise BadVault(
                f"Together its notes draw as over {limits.PIECES:,} pieces (cells, lines, marks and links). "
                + _IN_PARTS
            )


def _megabytes(unzipped: Unzipped, paths: list[str], largest: int) -> float:
    """Of those that will be unpacked. A larger one is only listed."""
    sizes = [unzipped.size_of(path) / MEGABYTE for path in paths]
    return sum(size for size in sizes if size <= largest)


def _why_empty(unzipped: Unzipped, vault: Vault) -> str:
    notes = [f"{path}: {why}" for path, why in vault.left_out.items() if is_note_file(path)]
    if notes:
        return " ".join(["No note in this zip can be read.", *notes[:_MOST_REASONS_TOLD]])
    if "campaign.json" in unzipped.files:
        return "This is a campaign's archive. Import it from the list of your campaigns."
    if any(path.lower().endswith(".zip") for path in unzipped.files):
        return "This zip holds another zip, and no notes of its own. Unpack it, and choose the inner one."
    return "This zip holds no Markdown notes. Their names end in .md."


def _why_not_read(path: str) -> str:
    if is_picture_file(path):
        return "No imported note shows this picture."
    if path.lower().endswith(".zip"):
        return "It is a zip inside the zip. Import it by itself."
    return f"It is neither a Markdown note nor a {pictures.KINDS} picture."


def _find_pictures(unzipped: Unzipped, vault: Vault) -> dict[str, list[NotePicture]]:
    """Each file that some note shows, with the places that show it."""
    paths = Paths(path for path in unzipped.files if is_picture_file(path))
    uses = defaultdict(list)
    for note in vault.notes:
        own: dict[str, NotePicture] = {}
        missing = []
        for picture in note.pictures:
            path = paths.find(picture.target, note.path)
            if path:
                own.setdefault(path, picture)
            else:
                missing.append(picture.target)
        if missing:
            note.remarks.append(f"The zip does not hold {', '.join(missing[:MOST_PICTURES])}.")
        if len(own) > MOST_PICTURES:
            note.remarks.append(
                f"It shows {len(own)} pictures, and an entry holds the first {MOST_PICTURES}."
            )
        note.pictures = list(own.values())[:MOST_PICTURES]
        for path in list(own)[:MOST_PICTURES]:
            uses[path].append(own[path])
    return uses


def _require_few_pixels(unzipped: Unzipped, paths: list[str]) -> None:
    """Before any picture is decoded, so that the refusal is quick."""
    if len(paths) > limits.PICTURES:
        raise BadVault(
            f"Its notes show {len(paths):,} pictures, and the most is {limits.PICTURES}. {_IN_PARTS}"
        )
    if _megabytes(unzipped, paths, pictures.MOST_MEGABYTES) > limits.PICTURE_MEGABYTES:
        raise BadVault(f"Its pictures unpack to over {limits.PICTURE_MEGABYTES} MB. {_IN_PARTS}")
    megapixels = 0.0
    for path in paths:
        if unzipped.size_of(path) <= pictures.MOST_MEGABYTES * MEGABYTE:
            megapixels += pictures.megapixels_to_decode(BytesIO(unzipped.read(path, pictures.MOST_MEGABYTES)))
        if megapixels > limits.MEGAPIXELS:
            raise BadVault(f"Together its pictures are over {limits.MEGAPIXELS} megapixels. {_IN_PARTS}")


def _shrink(unzipped: Unzipped, path: str, is_exported: bool) -> pictures.ShrunkPicture:
    data = unzipped.read(path, pictures.MOST_MEGABYTES)
    if is_exported and path.endswith(".webp"):
        # It has been shrunk once, and would lose a little with each journey.
        return pictures.adopt(data, pictures.FULL_SIDE)
    return pictures.shrink(BytesIO(data), len(data))
