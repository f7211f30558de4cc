"""Fills empty tables from a backup, with plain SQL so that no default or `pre_save` alters a value."""

from collections.abc import Iterator
from pathlib import Path

from django.core.exceptions import ValidationError
from django.db import Error as DatabaseError
from django.db import connection, models

from pw_site.backups import format, last_ids, values
from pw_site.backups.dump import rows_at_once
from pw_site.backups.format import BackupError, Row, Table
from pw_site.backups.schema import Schema, columns_of


def load(path: Path, schema: Schema) -> None:
    given_out = {}
    for table, rows in _batches(path, schema):
        model = schema.tables.get(table.table)
        if model is None or sorted(table.columns) != sorted(columns_of(model)):
            raise BackupError(f"The table {table.table} in {path} does not fit the migrations that it names.")
        given_out[table.table] = table.last_id
        try:
            _insert(table, columns_of(model), rows)
        except (DatabaseError, ValidationError, ValueError, TypeError, OverflowError) as error:
            raise BackupError(f"This database cannot hold a row of {table.table}: {error}") from error
    missing = sorted(schema.tables.keys() - given_out.keys())
    if missing:
        raise BackupError(f"{path} lacks the table {missing[0]}, which the migrations that it names have.")
    connection.check_constraints()
    last_ids.raise_to(given_out)


def _insert(table: Table, columns: dict[str, models.Field], rows: list[Row]) -> None:
    fields = [columns[name] for name in table.columns]
    ready = []
    for row in rows:
        ready.append([values.to_database(field, value) for field, value in zip(fields, row, strict=True)])
    quote = connection.ops.quote_name
    names = ", ".join(quote(name) for name in table.columns)
    slots = ", ".join("%s" for _ in fields)
    with connection.cursor() as cursor:
        cursor.executemany(f"INSERT INTO {quote(table.table)} ({names}) VALUES ({slots})", ready)


def _batches(path: Path, schema: Schema) -> Iterator[tuple[Table, list[Row]]]:
    """Every table comes at least once, even with no rows."""
    table: Table | None = None
    rows: list[Row] = []
    most = 1
    for item in format.body_of(path):
        if table and (isinstance(item, Table) or len(rows) == most):
            yield table, rows
            rows = []
        if isinstance(item, Table):
            table = item
            if item.table in schema.tables:
                most = rows_at_once(schema.tables[item.table])
        elif table:
            rows.append(item)
        else:
            raise format.damaged(path, "a row comes before any table")
    if table:
        yield table, rows
