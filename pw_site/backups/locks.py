"""The two kinds of transaction: one that reads beside play, and one that has the site to itself."""

import time
from collections.abc import Callable, Iterable, Iterator
from contextlib import ExitStack, contextmanager

from django.db import OperationalError, connection, transaction

from campaigns.models import Campaign
from pw_site.backups.format import BackupError

PATIENCE_SECONDS = 600
_ADVISORY_LOCK = int.from_bytes(b"pw-site")
_MIGRATIONS = "django_migrations"
# Postgres's codes for errors that are worth another try.
_LOCK_NOT_AVAILABLE = "55P03"
_DEADLOCK = "40P01"


def run(sql: str) -> None:
    with connection.cursor() as cursor:
        cursor.execute(sql)


@contextmanager
def snapshot() -> Iterator[None]:
    """Every read inside sees the same moment, and no writer waits."""
    if connection.vendor == "sqlite":
        # Not atomic(), which would take the write lock.
        run("BEGIN DEFERRED")
        try:
            yield
        finally:
            connection.connection.rollback()
        return
    has_tables = _MIGRATIONS in connection.introspection.table_names()
    with transaction.atomic():
        run("SET TRANSACTION ISOLATION LEVEL REPEATABLE READ, READ ONLY")
        if has_tables:
            # Wait for a restore before the first query fixes the moment: after it, tables would look empty.
            run(f"LOCK TABLE {_MIGRATIONS} IN ACCESS SHARE MODE")
        yield


@contextmanager
def alone() -> Iterator[None]:
    """One transaction, in which tables may be changed. Other starts and restores wait for it."""
    with ExitStack() as stack:
        if connection.vendor == "sqlite":
            _patiently(connection.ensure_connection)
            # SQLite changes tables only with foreign keys off, and cannot turn them off in a transaction.
            stack.enter_context(connection.constraint_checks_disabled())
            _patiently(lambda: stack.enter_context(transaction.atomic()))
        else:
            stack.enter_context(transaction.atomic())
            run(f"SELECT pg_advisory_xact_lock({_ADVISORY_LOCK})")
        yield


def pause_play(tables: Iterable[str]) -> None:
    """Inside `alone`, make every request wait until it ends. On SQLite writers wait already."""
    if connection.vendor == "sqlite":
        return
    # Backups begin with the first of these and moves with the second, so those under way can finish.
    wanted = dict.fromkeys([_MIGRATIONS, Campaign._meta.db_table, *tables])
    present = connection.introspection.table_names()
    names = [connection.ops.quote_name(name) for name in wanted if name in present]

    @transaction.atomic
    def lock() -> None:
        # Giving way before Postgres looks for a deadlock means that no player's request is its victim.
        run("SET LOCAL lock_timeout = '400ms'")
        run(f"LOCK TABLE {', '.join(names)} IN ACCESS EXCLUSIVE MODE")
        run("SET LOCAL lock_timeout TO DEFAULT")

    if names:
        _patiently(lock)


def _patiently(attempt: Callable[[], object]) -> None:
    deadline = time.monotonic() + PATIENCE_SECONDS
    while time.monotonic() < deadline:
        try:
            attempt()
            return
        except OperationalError as error:
            is_busy = getattr(error.__cause__, "sqlstate", "") in (_LOCK_NOT_AVAILABLE, _DEADLOCK)
            if not (is_busy or "database is locked" in str(error)):
                raise
        time.sleep(0.3)
    raise BackupError(f"Another program kept the database locked for {PATIENCE_SECONDS // 60} minutes.")
