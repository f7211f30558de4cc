"""The file: gzipped JSON lines. A header, each table followed by its rows, then a checksum."""

import gzip
import hashlib
import json
import os
import tempfile
import zlib
from collections.abc import Iterable, Iterator
from itertools import chain
from pathlib import Path
from typing import Any

from pydantic import AwareDatetime, BaseModel, Field, ValidationError

NAME = "pw-site backup"
VERSION = 1
MEGABYTE = 1024 * 1024
LONGEST_LINE = 64 * MEGABYTE
_GZIP_MAGIC = b"\x1f\x8b"
DRAFT = ".unfinished-backup-"


class BackupError(Exception):
    """Its message names the cause, for the host to read."""


class Header(BaseModel):
    format: str = NAME
    version: int = VERSION
    made_at: AwareDatetime
    migrations: list[tuple[str, str]] = Field(min_length=1)


class Table(BaseModel):
    table: str
    columns: list[str]
    last_id: int = Field(ge=0, lt=2**63)
    """The highest id ever given out. Undo brings a deleted row back under its old one."""


Row = list[Any]


def write(path: Path, header: Header, body: Iterable[Table | Row]) -> None:
    """The file appears whole or not at all, and only its owner can read it."""
    handle, draft = tempfile.mkstemp(dir=path.parent, prefix=DRAFT)
    try:
        with os.fdopen(handle, "wb") as file:
            with gzip.GzipFile(filename="", mode="wb", compresslevel=6, fileobj=file, mtime=0) as packed:
                digest = hashlib.sha256()
                for item in chain([header], body):
                    line = _line(item.model_dump(mode="json") if isinstance(item, BaseModel) else item)
                    digest.update(line)
                    packed.write(line)
                packed.write(_line({"sha256": digest.hexdigest()}))
            file.flush()
            os.fsync(file.fileno())
        Path(draft).replace(path)
    finally:
        Path(draft).unlink(missing_ok=True)


def _line(value: object) -> bytes:
    line = json.dumps(value, separators=(",", ":")).encode() + b"\n"
    if len(line) > LONGEST_LINE:
        raise BackupError(f"A row is over {LONGEST_LINE // MEGABYTE} MB, which no restore would accept.")
    return line


def header_of(path: Path) -> Header:
    not_ours = BackupError(f"{path} is not a backup of this site.")
    try:
        fields = json.loads(next(_lines(path), b""))
    except (ValueError, RecursionError):
        raise not_ours from None
    if not isinstance(fields, dict) or fields.get("format") != NAME:
        raise not_ours
    version = fields.get("version")
    if isinstance(version, int) and version > VERSION:
        raise BackupError(f"{path} was made by a newer release (format {version}). Upgrade this site first.")
    try:
        return Header.model_validate(fields)
    except ValidationError:
        raise damaged(path, "its header cannot be read") from None


def body_of(path: Path) -> Iterator[Table | Row]:
    """The checksum comes last, so nothing is to be trusted until this has ended without an error."""
    lines = _lines(path)
    digest = hashlib.sha256(next(lines, b""))
    for number, line in enumerate(lines, 2):
        try:
            item = json.loads(line)
            if isinstance(item, dict) and "sha256" in item:
                if item["sha256"] != digest.hexdigest() or next(lines, None):
                    raise damaged(path, "its checksum does not match")
                return
            parsed = item if isinstance(item, list) else Table.model_validate(item)
        except (ValueError, RecursionError):
            raise damaged(path, f"line {number} cannot be read") from None
        digest.update(line)
        yield parsed
    raise _cut_short(path)


def verify(path: Path) -> Header:
    header = header_of(path)
    for _ in body_of(path):
        pass
    return header


def damaged(path: Path, how: str) -> BackupError:
    return BackupError(f"{path} is damaged: {how}.")


def _cut_short(path: Path) -> BackupError:
    return BackupError(f"{path} is cut short: its end is missing. Copy it again.")


def _lines(path: Path) -> Iterator[bytes]:
    try:
        with path.open("rb") as file:
            # Some downloads unpack a file on the way, and the checksum still holds for it.
            is_packed = file.peek(2).startswith(_GZIP_MAGIC)
            source = gzip.GzipFile(fileobj=file) if is_packed else file
            while line := source.readline(LONGEST_LINE + 1):
                if len(line) > LONGEST_LINE:
                    raise damaged(path, f"a line is over {LONGEST_LINE // MEGABYTE} MB")
                yield line
    except EOFError:
        raise _cut_short(path) from None
    except (gzip.BadGzipFile, zlib.error):
        raise damaged(path, "it cannot be unpacked") from None
    except OSError as error:
        raise BackupError(f"Cannot read {path}: {error.strerror}.") from None
