from collections.abc import Iterator
from pathlib import Path

from django.db import Error as DatabaseError
from django.db import models
from django.utils import timezone

from pw_site.backups import format, last_ids, values
from pw_site.backups.format import BackupError, Header, Row, Table
from pw_site.backups.locks import snapshot
from pw_site.backups.schema import Schema, columns_of


def rows_at_once(model: type[models.Model]) -> int:
    """A row of bytes is a picture, and may take megabytes."""
    holds_bytes = any(isinstance(field, models.BinaryField) for field in model._meta.fields)
    return 1 if holds_bytes else 100


def back_up(path: Path) -> None:
    """Write the site as it is at one moment, while play goes on."""
    try:
        with snapshot():
            dump(Schema.of_database(), path)
    except DatabaseError as error:
        raise BackupError(f"Cannot read the database: {error}") from error


def dump(schema: Schema, path: Path) -> None:
    """For a caller whose transaction already keeps the tables still."""
    if not schema.tables:
        raise BackupError("There is no site here to back up. Check PW_DATA_DIR and DATABASE_URL.")
    try:
        format.write(path, Header(made_at=timezone.now(), migrations=schema.migrations), _body(schema))
    except OSError as error:
        raise BackupError(f"Cannot write {path}: {error.strerror}.") from error


def _body(schema: Schema) -> Iterator[Table | Row]:
    given_out = last_ids.read()
    for name, model in schema.tables.items():
        columns = columns_of(model)
        rows = model._base_manager.order_by("pk")
        last_id = given_out.get(name, 0)
        if isinstance(model._meta.pk, models.AutoField):
            highest = rows.aggregate(highest=models.Max("pk"))["highest"] or 0
            last_id = max(last_id, highest)
        yield Table(table=name, columns=list(columns), last_id=last_id)
        selected = [values.selected(field) for field in columns.values()]
        for row in rows.values_list(*selected).iterator(rows_at_once(model)):
            yield [values.to_json(value) for value in row]
