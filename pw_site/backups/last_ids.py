"""The highest id that each table has given out, which may be that of a row since deleted."""

from django.db import connection

_SEQUENCES = """
    SELECT owner.relname, sequence.oid, COALESCE(pg_sequence_last_value(sequence.oid), 0)
    FROM pg_class sequence
    JOIN pg_depend link ON link.objid = sequence.oid AND link.classid = 'pg_class'::regclass
    JOIN pg_class owner ON owner.oid = link.refobjid AND link.refclassid = 'pg_class'::regclass
    WHERE sequence.relkind = 'S' AND pg_table_is_visible(owner.oid) AND pg_has_role(owner.relowner, 'USAGE')
"""


def read() -> dict[str, int]:
    with connection.cursor() as cursor:
        if connection.vendor == "postgresql":
            cursor.execute(_SEQUENCES)
            return {table: last for table, _, last in cursor.fetchall()}
        cursor.execute("SELECT 1 FROM sqlite_master WHERE name = 'sqlite_sequence'")
        if not cursor.fetchall():
            return {}
        cursor.execute("SELECT name, seq FROM sqlite_sequence")
        return dict(cursor.fetchall())


def raise_to(last_ids: dict[str, int]) -> None:
    """Never lowers one, so it does no harm even where a rollback does not take it back."""
    now = read()
    present = connection.introspection.table_names()
    higher = {name: last for name, last in last_ids.items() if name in present and last > now.get(name, 0)}
    with connection.cursor() as cursor:
        if connection.vendor == "postgresql":
            cursor.execute(_SEQUENCES)
            for table, sequence, _ in cursor.fetchall():
                if table in higher:
                    cursor.execute("SELECT setval(%s::oid::regclass, %s)", [sequence, higher[table]])
            return
        for table, last in higher.items():
            cursor.execute("DELETE FROM sqlite_sequence WHERE name = %s", [table])
            cursor.execute("INSERT INTO sqlite_sequence (name, seq) VALUES (%s, %s)", [table, last])
