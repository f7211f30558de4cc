"""Reading a lot of rows as they stood at one moment, while play goes on."""

from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from typing import Any

from django.db import DEFAULT_DB_ALIAS, connections, transaction


@contextmanager
def snapshot() -> Iterator[None]:
    """Every query in the block sees the same state, none may write, and no writer waits.

    Inside a transaction that is already open it adds nothing: that one's isolation holds.
    """
    connection: Any = connections[DEFAULT_DB_ALIAS]
    if connection.in_atomic_block:
        yield
        return
    with ExitStack() as stack:
        cursor = stack.enter_context(connection.cursor())
        if connection.vendor == "sqlite":
            # The site begins its transactions as IMMEDIATE, which takes the write lock.
            stack.callback(setattr, connection, "transaction_mode", connection.transaction_mode)
            connection.transaction_mode = "DEFERRED"
            cursor.execute("PRAGMA query_only = ON")
            stack.callback(cursor.execute, "PRAGMA query_only = OFF")
        stack.enter_context(transaction.atomic())
        if connection.vendor == "postgresql":
            cursor.execute("SET TRANSACTION ISOLATION LEVEL REPEATABLE READ, READ ONLY")
        # Both databases fix the moment at the first read of a table.
        cursor.execute("SELECT COUNT(*) FROM django_migrations")
        cursor.fetchall()
        yield
