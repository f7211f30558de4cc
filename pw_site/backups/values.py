"""A column's values as JSON, losing nothing, whichever database they come from."""

import base64
from datetime import date, time, timedelta
from typing import Any

from django.db import connection, models
from django.db.models.functions import Cast
from django.utils.duration import duration_iso_string


def selected(field: models.Field) -> str | Cast:
    """JSON travels as its text, which tells JSON's null from the database's."""
    return Cast(field.attname, models.TextField()) if isinstance(field, models.JSONField) else field.attname


def to_json(value: object) -> object:
    match value:
        case None | str() | int() | float():
            return value
        case date() | time():
            return value.isoformat()
        case timedelta():
            return duration_iso_string(value)
        case bytes() | memoryview():
            return base64.b64encode(value).decode()
    return str(value)


def to_database(field: models.Field, value: Any) -> Any:
    if value is None or isinstance(field, models.JSONField):
        return value
    return field.get_db_prep_save(field.to_python(value), connection)
