"""The zip around a campaign. Nothing in it is ever written to disk."""

import zipfile
import zlib
from pathlib import PurePosixPath
from typing import IO

from pw_site.archives import documents
from pw_site.archives.limits import MEGABYTE, PRINCESS, BadFile, Limits

DATA = "campaign.json"
_LISTED_FILE = b"PK\x01\x02"
_ENCRYPTED = 0x1
_DAMAGE = (zipfile.BadZipFile, zlib.error, EOFError, OSError, ValueError, NotImplementedError, OverflowError)


def put(archive: zipfile.ZipFile, name: str, data: bytes) -> None:
    """With no date, so that the same campaign always gives the same bytes."""
    info = zipfile.ZipInfo(name)
    info.external_attr = 0o644 << 16
    archive.writestr(info, data, zipfile.ZIP_STORED if name.endswith(".webp") else zipfile.ZIP_DEFLATED)


class Unpacker:
    """Reads files by their path from the folder that holds `campaign.json`."""

    def __init__(self, file: IO[bytes], limits: Limits) -> None:
        _check_outside(file, limits)
        try:
            self._zip = zipfile.ZipFile(file)
        except _DAMAGE:
            raise BadFile("The zip is damaged, perhaps cut short. Download or copy it again.") from None
        listed = self._zip.infolist()
        if sum(each.file_size for each in listed) > limits.unpacked_megabytes * MEGABYTE:
            raise BadFile(f"An archive unpacks to at most {limits.unpacked_megabytes:,} MB.")
        # Some Windows tools write backslashes.
        self._files = {PurePosixPath(each.filename.replace("\\", "/")): each for each in listed}
        folders = [path.parent for path in self._files if path.name == DATA]
        if not folders:
            raise BadFile(f"This zip is not a campaign archive: it has no {DATA}.")
        if len(folders) > 1:
            raise BadFile(f"This zip holds more than one {DATA}. Zip one campaign at a time.")
        self._folder = folders[0]

    def take(self, name: str, megabytes: int) -> bytes:
        """Each file is given out once, so that the limit on their sum bounds what is kept."""
        info = self._files.pop(self._folder / name, None)
        shown = repr(name[:80])
        if info is None:
            raise BadFile(f"The archive is damaged: {shown} is missing, or is used twice.")
        if info.file_size > megabytes * MEGABYTE:
            raise BadFile(f"{shown} is over the limit of {megabytes} MB.")
        if info.flag_bits & _ENCRYPTED:
            raise BadFile("The zip has a password. Zip it again without one.")
        # Python unpacks the other methods without regard to the size that was declared.
        if info.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
            raise BadFile("The zip uses an unusual compression. Zip it again with the usual one, Deflate.")
        try:
            with self._zip.open(info) as member:
                return member.read(info.file_size + 1)
        except _DAMAGE:
            raise BadFile(f"The archive is damaged: {shown} cannot be unpacked.") from None


def _check_outside(file: IO[bytes], limits: Limits) -> None:
    if file.seek(0, 2) > limits.megabytes * MEGABYTE:
        raise BadFile(f"An archive is at most {limits.megabytes:,} MB.")
    file.seek(0)
    chunk = file.read(PRINCESS.megabytes * MEGABYTE)
    if not chunk.startswith(b"PK"):
        if f'"{documents.PRINCESS}"'.encode() in chunk:
            raise BadFile(documents.IS_A[documents.PRINCESS])
        raise BadFile(f"This is not a campaign archive. One is a zip that holds {DATA} and its pictures.")
    # Counted by their marks: zipfile would build its whole list first, whatever number the zip declares.
    files = 0
    while chunk:
        files += chunk.count(_LISTED_FILE)
        if files > limits.files:
            raise BadFile(f"An archive holds at most {limits.files:,} files.")
        chunk = file.read(MEGABYTE)
