"""Turns a command's failure into its cause and its fix, when the machine is at fault and not the code."""

import errno
import sqlite3
import traceback
from collections.abc import Iterator
from contextlib import contextmanager

from django.conf import settings
from django.core.management import CommandError

from pw_site.troubles import trouble_behind

_NO_ROOM = "Free some space on that disk, and try again."
_NOT_ALLOWED = "Let this user into that folder, or choose another."
_FILE_FIXES = {
    errno.ENOSPC: _NO_ROOM,
    errno.EDQUOT: _NO_ROOM,
    errno.EFBIG: _NO_ROOM,
    errno.EACCES: _NOT_ALLOWED,
    errno.EPERM: _NOT_ALLOWED,
    errno.EROFS: "Make that disk writable, or choose another.",
    errno.ENOENT: "Check the path, and that its folder exists.",
}
_UNDEFINED_TABLE = "42P01"


@contextmanager
def explained() -> Iterator[None]:
    """Anything that is not recognised is a bug, and keeps its traceback."""
    try:
        yield
    except Exception as error:
        if message := _explanation(error):
            for each in _causes(error):
                # A query that was cut off must go before its connection closes, or it complains at exit.
                traceback.clear_frames(each.__traceback__)
            raise CommandError(message) from error
        raise


def _causes(error: BaseException | None) -> Iterator[BaseException]:
    while error is not None:
        yield error
        error = error.__cause__


def _explanation(error: BaseException) -> str:
    *_, root = _causes(error)
    if isinstance(error, CommandError) and isinstance(root, OSError):
        # The command has named the file, which need not be in the data folder.
        return f"{error} {_FILE_FIXES.get(root.errno or 0, '')}".strip()
    where = f"The data folder is {settings.DATA_DIR}."
    if trouble := trouble_behind(error):
        return str(trouble) if trouble.passes else f"{trouble} {where}"
    if getattr(root, "sqlite_errorcode", 0) in (sqlite3.SQLITE_NOTADB, sqlite3.SQLITE_CORRUPT):
        return (
            f"{settings.DATABASES['default']['NAME']} is damaged, or is not a database. "
            "Move it away, and restore a backup."
        )
    if not isinstance(error, CommandError) and _is_a_missing_table(root):
        return f"There is no site here yet. Check PW_DATA_DIR and DATABASE_URL, or run `serve` first. {where}"
    return ""


def _is_a_missing_table(error: BaseException) -> bool:
    if isinstance(error, sqlite3.OperationalError):
        return str(error).startswith("no such table")
    return getattr(error, "sqlstate", "") == _UNDEFINED_TABLE
