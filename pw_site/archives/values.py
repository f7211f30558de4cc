"""One field's value, on its way into a file and out of one."""

import re
from collections.abc import Callable
from datetime import UTC, datetime
from functools import cache
from types import SimpleNamespace
from typing import Any

from django.db import models
from django.db.backends.base.operations import BaseDatabaseOperations

from pw_site.archives.documents import TOO_DEEP
from pw_site.archives.limits import NESTING

_UNSTORABLE = re.compile("[\0\ud800-\udfff]")
_PLAIN: dict[Any, tuple[tuple[type, ...], str]] = {
    models.BooleanField: ((bool,), "true or false"),
    models.IntegerField: ((int,), "a whole number"),
    models.FloatField: ((int, float), "a number"),
    models.CharField: ((str,), "text"),
    models.TextField: ((str,), "text"),
}


def written(field: models.Field, value: Any) -> Any:
    if value is None or isinstance(field, (*_PLAIN, models.JSONField)):
        return value
    # Unlike Django's JSON encoder, this keeps microseconds.
    row: Any = SimpleNamespace(**{field.attname: value})
    return field.value_to_string(row)


@cache
def reader_of(field: models.Field) -> Callable[[Any], Any]:
    """Gives the value to store, or raises `ValueError` or Django's `ValidationError`."""
    convert = _converter(field)
    choices = [choice for choice, _ in field.flatchoices]
    if choices and field.blank:
        choices.append("")

    def read(value: Any) -> Any:
        if value is None:
            if field.null:
                return None
            raise ValueError("It is missing.")
        _check_storable(value)
        value = convert(value)
        if choices and value not in choices:
            raise ValueError(f"It should be one of {', '.join(map(repr, choices))}.")
        field.run_validators(value)
        return value

    return read


def _converter(field: models.Field) -> Callable[[Any], Any]:
    plain = next((each for kind, each in _PLAIN.items() if isinstance(field, kind)), None)
    # Postgres's ranges on SQLite too, so that the campaign can always move on.
    bounds = BaseDatabaseOperations.integer_field_ranges.get(field.get_internal_type())
    if isinstance(field, models.JSONField):
        usual: Any = field.default
        if usual not in (list, dict):
            return lambda value: value
        plain = (usual,), "a list" if usual is list else "a set of named fields"
    types, words = plain or ((str,), "text")

    def convert(value: Any) -> Any:
        if type(value) not in types:
            raise ValueError(f"It should be {words}.")
        if bounds and not bounds[0] <= value <= bounds[1]:
            raise ValueError(f"It should be from {bounds[0]:,} to {bounds[1]:,}.")
        return value if plain else _checked_time(field.to_python(value))

    return convert


def _checked_time(value: Any) -> Any:
    if not isinstance(value, datetime):
        return value
    if value.tzinfo is None or not 1970 <= value.year < 3000:
        raise ValueError("It should be a time with its zone, such as 2025-03-01T19:30:00+00:00.")
    return value.astimezone(UTC)


def _check_storable(value: Any, depth: int = 0) -> None:
    if isinstance(value, str):
        if _UNSTORABLE.search(value):
            raise ValueError("Text cannot hold a null character or half of a pair.")
    elif isinstance(value, list | dict):
        if depth >= NESTING:
            raise ValueError(f"It {TOO_DEEP}.")
        for each in (*value, *value.values()) if isinstance(value, dict) else value:
            _check_storable(each, depth + 1)
