"""One field's value, on its way into a file and out of one."""

import re
from collections.abc import Callable
from datetime import UTC, datetime
from functools import cache, partial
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
    if isinstance(field, models.JSONField):
        # Its default tells whether it holds a list or an object.
        default: Any = field.default
        if default is list:
            return partial(_of_type, (list,), "a list")
        if default is dict:
            return partial(_of_type, (dict,), "a set of named fields")
        return lambda value: value
    if isinstance(field, models.IntegerField):
        # Postgres's ranges on SQLite too, so that the campaign can always move on.
        low, high = BaseDatabaseOperations.integer_field_ranges[field.get_internal_type()]
        return partial(_whole_number, low, high)
    for kind, (types, words) in _PLAIN.items():
        if isinstance(field, kind):
            return partial(_of_type, types, words)
    return partial(_from_text, field)


def _of_type(types: tuple[type, ...], words: str, value: Any) -> Any:
    # Not `isinstance`, to which True is a whole number.
    if type(value) not in types:
        raise ValueError(f"It should be {words}.")
    return value


def _whole_number(low: int, high: int, value: Any) -> Any:
    _of_type(*_PLAIN[models.IntegerField], value)
    if not low <= value <= high:
        raise ValueError(f"It should be from {low:,} to {high:,}.")
    return value


def _from_text(field: models.Field, value: Any) -> Any:
    """For what JSON has no type of its own for, such as a time."""
    _of_type((str,), "text", value)
    return _checked_time(field.to_python(value))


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
        parts = [*value.keys(), *value.values()] if isinstance(value, dict) else value
        for each in parts:
            _check_storable(each, depth + 1)
