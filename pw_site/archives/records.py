"""From a file's records to checked rows that are not yet saved."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from typing import Any

import pydantic
from django.core.exceptions import ValidationError
from django.db import models

from catalogue.rules.entries import mistakes
from pw_site.archives.carried import Model
from pw_site.archives.documents import NEWER, Record
from pw_site.archives.limits import BadFile
from pw_site.archives.values import reader_of


def _in_words(error: BaseException) -> str:
    # A field with a shape raises Django's error from pydantic's, which also says where in the value it is.
    if isinstance(error.__cause__, pydantic.ValidationError):
        error = error.__cause__
    if isinstance(error, pydantic.ValidationError):
        first = error.errors()[0]
        if first["type"] != "string_pattern_mismatch":
            return mistakes(error)[0][1]
        return f"{str(first['input'])[:40]!r} is not of the form that belongs there"
    return " ".join(error.messages) if isinstance(error, ValidationError) else str(error)


def damaged(where: str, problem: str) -> BadFile:
    # The problem may quote the file, which can hold anything.
    quoted = problem[:300].encode(errors="replace").decode().rstrip(".")
    return BadFile(f"The file is damaged at {where}: {quoted}.")


@contextmanager
def blaming(where: str) -> Iterator[None]:
    try:
        yield
    except (ValueError, ValidationError) as error:
        raise damaged(where, _in_words(error)) from None


def check_tables(labels: Iterable[str], known: Mapping[str, Model]) -> None:
    for label in labels:
        if label not in known:
            raise BadFile(f"This site does not know the table {label[:60]!r}. {NEWER}")


def read_record(record: Record, fields: Sequence[models.Field], where: str) -> dict[str, Any]:
    """Its values, less its links. A field that it lacks takes its default, as in a migration."""
    stray = record.keys() - {field.name for field in fields}
    if stray:
        raise BadFile(f"This site does not know the field {min(stray)[:40]!r} at {where}. {NEWER}")
    values = {}
    for field in fields:
        if field.is_relation:
            continue
        if field.name not in record and (field.has_default() or field.db_default is not models.NOT_PROVIDED):
            continue
        try:
            values[field.name] = reader_of(field)(record.get(field.name, field.get_default()))
        except (ValueError, ValidationError) as error:
            raise damaged(f"{where}, {field.name}", _in_words(error)) from None
    return values
