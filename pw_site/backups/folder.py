"""The backups that the site makes by itself. The files are the record, so a restore cannot rewind it."""

import re
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from datetime import UTC, datetime, timedelta
from enum import StrEnum
from functools import cached_property
from pathlib import Path

from django.conf import settings
from django.utils import timezone

from pw_site.backups.contents import has_data
from pw_site.backups.dump import dump
from pw_site.backups.format import DRAFT, BackupError
from pw_site.backups.schema import Schema

SAFETY_BACKUPS = 5
_STAMP = "%Y-%m-%d-%H%M%S-%f"


class Kind(StrEnum):
    DAILY = "daily"
    BEFORE_UPGRADE = "before-upgrade"
    BEFORE_RESTORE = "before-restore"


_NAME = re.compile(rf"(?P<kind>{'|'.join(Kind)})-(?P<stamp>[\d-]+)\.jsonl\.gz")


@dataclass(frozen=True)
class Kept:
    path: Path
    kind: Kind
    made_at: datetime
    size: int


@dataclass(frozen=True)
class Failure:
    at: datetime
    cause: str


def location() -> Path:
    return Path(settings.DATA_DIR) / "backups"


def kept(kind: Kind | None = None) -> list[Kept]:
    """Newest first. A file under any other name is the host's own, and is left alone."""
    found = []
    for path in location().glob("*.jsonl.gz"):
        named = _NAME.fullmatch(path.name)
        if not named or kind not in (None, named["kind"]):
            continue
        # The stamp may be no date, or another process may have just rotated the file away.
        with suppress(ValueError, FileNotFoundError):
            made_at = datetime.strptime(named["stamp"], _STAMP).replace(tzinfo=UTC)
            found.append(Kept(path, Kind(named["kind"]), made_at, path.stat().st_size))
    return sorted(found, key=lambda each: each.made_at, reverse=True)


def new_path(kind: Kind) -> Path:
    try:
        location().mkdir(mode=0o700, exist_ok=True)
    except OSError as error:
        raise BackupError(f"Cannot make the folder {location()}: {error.strerror}.") from error
    return location() / f"{kind}-{timezone.now():{_STAMP}}.jsonl.gz"


def rotate(kind: Kind, newest: Path, keep: int) -> None:
    # By name, since after a wrong clock the one just made need not have the latest date.
    others = [each for each in kept(kind) if each.path != newest]
    for old in others[keep - 1 :]:
        old.path.unlink(missing_ok=True)
    for draft in location().glob(f"{DRAFT}*"):
        with suppress(FileNotFoundError):
            if timezone.now() - _changed_at(draft) > timedelta(days=1):
                draft.unlink()


@contextmanager
def safety_backup(schema: Schema, kind: Kind) -> Iterator[Path | None]:
    """Around a change that is rolled back if it fails, so that failing again and again fills no disk."""
    if not has_data(schema):
        yield None
        return
    path = new_path(kind)
    dump(schema, path)
    try:
        yield path
    except Exception:
        path.unlink()
        raise
    rotate(kind, path, SAFETY_BACKUPS)


def _failure_path() -> Path:
    # Outside the folder, since the folder may be what is wrong.
    return Path(settings.DATA_DIR) / "backup-failure.txt"


def note_failure(cause: str) -> None:
    with suppress(OSError):
        _failure_path().write_text(cause, encoding="utf-8")


def forget_failure() -> None:
    _failure_path().unlink(missing_ok=True)


def failure() -> Failure | None:
    try:
        cause = _failure_path().read_text(encoding="utf-8", errors="replace")
        return Failure(_changed_at(_failure_path()), cause or "The disk may be full.")
    except OSError:
        return None


class Status:
    """For the admin's front page. The folder is read only if the page asks."""

    @cached_property
    def latest(self) -> Kept | None:
        return next(iter(kept()), None)

    @cached_property
    def failure(self) -> Failure | None:
        return failure()


def _changed_at(path: Path) -> datetime:
    return datetime.fromtimestamp(path.stat().st_mtime, UTC)
