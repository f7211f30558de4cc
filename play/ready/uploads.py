"""Holds a GM's file between its preview and its import, since a browser will not send it twice."""

import hashlib
import time
from contextlib import suppress
from pathlib import Path

from django.conf import settings

from campaigns.models import Member

_KEPT_SECONDS = 24 * 60 * 60


def _folder() -> Path:
    return Path(settings.DATA_DIR) / "affair-uploads"


def _path(member: Member) -> Path:
    return _folder() / f"{member.campaign_id}-{member.ref}"


def _token(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()


def purge_affair_uploads() -> None:
    """Those whose previews were abandoned."""
    for path in _folder().glob("*"):
        with suppress(FileNotFoundError):
            if time.time() - path.stat().st_mtime > _KEPT_SECONDS:
                path.unlink()


def hold(member: Member, data: bytes) -> str:
    """It replaces her last one. Returns the token that fetches it."""
    _folder().mkdir(mode=0o700, exist_ok=True)
    purge_affair_uploads()
    _path(member).write_bytes(data)
    return _token(data)


def held(member: Member, token: str) -> bytes | None:
    try:
        data = _path(member).read_bytes()
    except FileNotFoundError:
        return None
    return data if _token(data) == token else None


def release(member: Member) -> None:
    _path(member).unlink(missing_ok=True)
