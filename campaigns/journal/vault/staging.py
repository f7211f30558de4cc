"""Keeps a vault that has been read in a temporary file, from its preview until its import.

A GM has one at a time in each campaign. It is no part of the campaign, so no backup or archive holds it.
"""

import os
import secrets
import tempfile
import time
import zipfile
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path
from typing import IO

import pydantic
from django.utils.crypto import salted_hmac

from campaigns.journal.vault import limits
from campaigns.journal.vault.reading import Vault, read_vault
from campaigns.models import Member
from campaigns.pictures import ShrunkPicture

_PREFIX = "pw-notes-"
_VAULT = "vault.json"
_SIZES = ("full", "page", "face")
_as_json = pydantic.TypeAdapter(Vault)


@dataclass(frozen=True)
class Staged:
    token: str
    """Names this one upload."""
    vault: Vault
    file: zipfile.ZipFile

    def picture(self, digest: str, width: int, height: int) -> ShrunkPicture:
        full, page, face = (self.file.read(f"{digest}.{size}") for size in _SIZES)
        return ShrunkPicture(full, page, face, width, height)


def _path_for(gm: Member) -> Path:
    # The folder may be shared with other programs, so the name cannot be guessed.
    name = salted_hmac(_PREFIX, f"{gm.campaign_id}/{gm.ref}", algorithm="sha256").hexdigest()[:32]
    return Path(tempfile.gettempdir()) / f"{_PREFIX}{name}.zip"


def _is_stale(path: Path) -> bool:
    return time.time() - path.stat().st_mtime > limits.MINUTES_TO_DECIDE * 60


def purge_staged_vaults() -> None:
    for path in Path(tempfile.gettempdir()).glob(f"{_PREFIX}*.zip"):
        # It may be another account's, or have just gone.
        with suppress(OSError):
            if _is_stale(path):
                path.unlink()


def stage(gm: Member, upload: IO[bytes], names_encoding: str) -> None:
    """Raises `BadVault`. Otherwise it takes the place of her last upload."""
    purge_staged_vaults()
    handle, name = tempfile.mkstemp(prefix=_PREFIX, suffix=".zip")
    try:
        with os.fdopen(handle, "wb") as file, zipfile.ZipFile(file, "w") as staged:
            staged.comment = secrets.token_hex(16).encode()

            def keep(picture: ShrunkPicture) -> None:
                digest = picture.digest
                if f"{digest}.full" not in staged.namelist():
                    for size in _SIZES:
                        staged.writestr(f"{digest}.{size}", getattr(picture, size))

            staged.writestr(_VAULT, _as_json.dump_json(read_vault(upload, names_encoding, keep)))
        Path(name).replace(_path_for(gm))
    finally:
        Path(name).unlink(missing_ok=True)


@contextmanager
def staged_for(gm: Member) -> Iterator[Staged | None]:
    path = _path_for(gm)
    file = None
    with suppress(FileNotFoundError):
        if not _is_stale(path):
            file = zipfile.ZipFile(path)
    if file is None:
        yield None
        return
    with file:
        yield Staged(file.comment.decode(), _as_json.validate_json(file.read(_VAULT)), file)


def discard(gm: Member) -> None:
    # Windows keeps a file that another request has open. It goes with the next purge.
    with suppress(OSError):
        _path_for(gm).unlink()
