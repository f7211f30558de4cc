from django.db import connection


def checkpoint_sqlite() -> None:
    """Leave all the data in the database's own file, so that a copy of a stopped site's file is whole.

    SQLite does this when its last connection closes, but the request threads keep theirs open to the end.
    """
    if connection.vendor != "sqlite":
        return
    with connection.cursor() as cursor:
        # If another process is still at work, the checkpoint falls to that one.
        cursor.execute("PRAGMA busy_timeout = 1000")
        cursor.execute("PRAGMA wal_checkpoint(TRUNCATE)")
    connection.close()
