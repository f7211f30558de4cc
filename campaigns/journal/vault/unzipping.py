"""The files in a zip, by their paths from the top of the vault. None is ever written under its own name."""

import unicodedata
import zipfile
import zlib
from typing import IO

from campaigns.journal.vault import limits
from campaigns.journal.vault.limits import MEGABYTE, BadVault, LeftOut

_LISTED_FILE = b"PK\x01\x02"
_ENCRYPTED = 0x1
_DAMAGE = (zipfile.BadZipFile, zlib.error, EOFError, OSError, ValueError, NotImplementedError, OverflowError)
_NOT_THE_WRITERS = {"__macosx", "thumbs.db", "desktop.ini", "node_modules"}


class UnreadableNames(BadVault):
    pass


class Unzipped:
    def __init__(self, file: IO[bytes], names_encoding: str) -> None:
        _check_outside(file)
        try:
            # The encoding counts only for names that the zip does not itself mark as UTF-8.
            self._zip = zipfile.ZipFile(file, metadata_encoding=names_encoding)
        except UnicodeDecodeError:
            raise UnreadableNames(
                "The names of the files in this zip are written in another way. "
                "Choose the language of the Windows that made it."
            ) from None
        except _DAMAGE:
            raise BadVault("The zip is damaged, perhaps cut short. Make it or copy it again.") from None

        self.left_out: dict[str, str] = {}
        """Each path, and why."""
        found: dict[str, zipfile.ZipInfo] = {}
        for info in self._zip.infolist():
            self._sort(info, found)
        tops = {path.partition("/")[0] for path in found}
        has_top = len(tops) == 1 and all("/" in path for path in found)
        self.top = f"{tops.pop()}/" if has_top else ""
        """The one folder that holds everything, if there is one."""
        self.files = {path.removeprefix(self.top): found[path] for path in sorted(found)}
        self.left_out = {path.removeprefix(self.top): why for path, why in self.left_out.items()}

    def _sort(self, info: zipfile.ZipInfo, found: dict[str, zipfile.ZipInfo]) -> None:
        # Some Windows tools write backslashes, and macOS writes an accent apart from its letter.
        written = unicodedata.normalize("NFC", info.filename.replace("\\", "/"))
        parts = [part for part in written.split("/") if part not in ("", ".", "..")]
        if written.endswith("/") or not parts:
            return
        path = "/".join(parts)
        hidden = [at for at, part in enumerate(parts) if part[0] == "." or part.lower() in _NOT_THE_WRITERS]
        if len(path) > limits.PATH:
            self.left_out[path[: limits.PATH]] = f"Its path is over {limits.PATH} characters long."
        elif hidden:
            self.left_out["/".join(parts[: hidden[0] + 1])] = "It is hidden, or belongs to a program."
        elif path in found:
            self.left_out[path] = "The zip holds it twice. Only the first is read."
        else:
            found[path] = info

    def size_of(self, path: str) -> int:
        return self.files[path].file_size

    def read(self, path: str, megabytes: int) -> bytes:
        info = self.files[path]
        if info.file_size > megabytes * MEGABYTE:
            raise LeftOut(f"The file is over {megabytes} MB.")
        if info.flag_bits & _ENCRYPTED:
            raise BadVault("The zip has a password. Zip it again without one.")
        # Python unpacks the other methods without regard to the size that was declared.
        if info.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
            raise BadVault("The zip uses an unusual compression. Zip it again with the usual one, Deflate.")
        try:
            with self._zip.open(info) as member:
                return member.read(info.file_size + 1)
        except _DAMAGE:
            raise BadVault(f"The zip is damaged: “{path}” cannot be unpacked.") from None


def _check_outside(file: IO[bytes]) -> None:
    if file.seek(0, 2) > limits.ZIP_MEGABYTES * MEGABYTE:
        raise BadVault(f"A zip of notes is at most {limits.ZIP_MEGABYTES} MB.")
    file.seek(0)
    chunk = file.read(MEGABYTE)
    if not chunk.startswith(b"PK"):
        raise BadVault("That is not a zip. Put the notes in a folder, and compress the folder as a .zip.")
    # Counted by their marks: zipfile would build its whole list first, whatever number the zip declares.
    files = 0
    while chunk:
        files += chunk.count(_LISTED_FILE)
        if files > limits.FILES:
            raise BadVault(f"A zip of notes holds at most {limits.FILES:,} files of all kinds.")
        chunk = file.read(MEGABYTE)
