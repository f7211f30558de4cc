"""Recognises the errors that come from the machine and not from a bug, and says the cause and the fix.

Pages, `/healthz`, the log and the commands all use these words. They name settings and never paths, since
anyone may read them.
"""

import errno
import logging
import sqlite3
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from django.conf import settings
from django.core.exceptions import DisallowedHost
from django.db import InterfaceError, OperationalError


@dataclass(frozen=True)
class Trouble:
    cause: str
    fix: str
    passes: bool = False
    """Whether it is likely to end by itself, so that a page should try again."""

    def __str__(self) -> str:
        return f"{self.cause}. {self.fix}"


DISK_FULL = Trouble(
    "The site's disk is full",
    "The host should free some space for the data folder (PW_DATA_DIR) and the temporary folder (TMPDIR).",
)
TEMPORARY_FOLDER = Trouble(
    "The site's temporary folder is full or read-only",
    "The host should free some space there, or set TMPDIR to another folder and restart.",
)
DISK_FAILED = Trouble(
    "The site's disk is full or failing",
    "The host should free some space for the data folder (PW_DATA_DIR), or else check the disk.",
)
READ_ONLY = Trouble(
    "The site's data folder is read-only",
    "The host should let the site's user write to that folder (PW_DATA_DIR) and all its files, and restart.",
)
POSTGRES_FULL = Trouble(
    "The database's disk is full",
    "The host should free some space on the Postgres server (DATABASE_URL), or give it a larger disk.",
)
POSTGRES_READ_ONLY = Trouble(
    "The database is read-only",
    "The host should check that DATABASE_URL names the primary Postgres server, and that it has free space.",
)
UNREACHABLE = Trouble(
    "The database is not answering",
    "If this lasts, the host should check that Postgres is running, and that DATABASE_URL names it.",
    passes=True,
)
BUSY = Trouble("The site is busy", "Try again in a moment: nothing applies twice.", passes=True)

_SQLITE = {
    sqlite3.SQLITE_FULL: DISK_FULL,
    sqlite3.SQLITE_IOERR: DISK_FAILED,
    sqlite3.SQLITE_READONLY: READ_ONLY,
    sqlite3.SQLITE_CANTOPEN: READ_ONLY,
    sqlite3.SQLITE_BUSY: BUSY,
}
# By SQLSTATE, or by its first characters.
_POSTGRES = {
    "53100": POSTGRES_FULL,
    "25006": POSTGRES_READ_ONLY,
    "53300": BUSY,  # Too many connections.
    "55P03": BUSY,  # A lock timed out.
    "40P01": BUSY,  # A deadlock.
    "57P": UNREACHABLE,  # It is stopping or starting.
    "08": UNREACHABLE,
}


def trouble_behind(error: BaseException | None) -> Trouble | None:
    """What is wrong with the machine, if this error or one that led to it says so."""
    found = [trouble for each in _chain(error) if (trouble := _recognise(each))]
    # The first failure is the cause. Tidying up after it may fail in other ways.
    return found[-1] if found else None


class CauseOnly(logging.Filter):
    """In the log, a sentence takes the place of a traceback that would only hide the cause."""

    def filter(self, record: logging.LogRecord) -> bool:
        error = record.exc_info[1] if record.exc_info else None
        if isinstance(error, DisallowedHost):
            # Django's next sentence is about a setting that the host does not have.
            refusal = str(error).partition(" You may need")[0]
            record.msg = f"{refusal} If that is the site's address, set PW_SITE_URL to it, and restart."
        elif trouble := trouble_behind(error):
            record.msg = f"{record.getMessage()} ({error}) {trouble}"
        else:
            return True
        record.args = record.exc_info = record.exc_text = None
        return True


def _chain(error: BaseException | None) -> Iterator[BaseException]:
    seen = set()
    while error is not None and id(error) not in seen:
        seen.add(id(error))
        yield error
        error = error.__cause__ or (None if error.__suppress_context__ else error.__context__)


def _recognise(error: BaseException) -> Trouble | None:
    if isinstance(error, OSError):
        return _of_a_file(error)
    if isinstance(error, sqlite3.Error):
        # The low byte is the primary code.
        return _SQLITE.get(getattr(error, "sqlite_errorcode", 0) & 0xFF)
    # psycopg's errors are known by this attribute, since it may not be installed.
    if state := getattr(error, "sqlstate", None):
        return next((trouble for start, trouble in _POSTGRES.items() if state.startswith(start)), None)
    # A lost connection has no state, and nor has a pool that had no connection to give.
    is_stateless = getattr(error.__cause__, "sqlstate", "") is None
    if isinstance(error, OperationalError | InterfaceError) and is_stateless:
        return UNREACHABLE
    return None


def _of_a_file(error: OSError) -> Trouble | None:
    if error.errno in (errno.ENOSPC, errno.EDQUOT, errno.EFBIG):
        return DISK_FULL
    if "No usable temporary directory" in str(error):
        return TEMPORARY_FOLDER
    if error.errno in (errno.EROFS, errno.EACCES, errno.EPERM) and isinstance(error.filename, str | Path):
        return READ_ONLY if Path(error.filename).is_relative_to(settings.DATA_DIR) else None
    return None
