"""One princess as a JSON file, with no references to the campaign that she leaves."""

import base64
from dataclasses import dataclass, replace
from typing import Any

from django.db import models

from campaigns import picture_files
from campaigns.access import visible
from campaigns.models import Member
from campaigns.pictures import BadPicture, ShrunkPicture, adopt
from catalogue.queries import book_of
from catalogue.rules.book import Book
from catalogue.rules.slugs import keys_apart, rekeyed
from princesses.models import BonusDot, Princess, PrincessRow
from pw_site.archives import borrowed, documents
from pw_site.archives.carried import Model, carried_fields, carried_models, picture_fields
from pw_site.archives.limits import MEGABYTE, PRINCESS, BadFile
from pw_site.archives.records import check_tables, damaged, read_record
from pw_site.archives.values import written
from pw_site.snapshots import snapshot

# Refs, and the audiences that are made of them, belong to the old campaign.
_STAYS_BEHIND = {"ref", "audience", *Princess.CAMPAIGN_ONLY_FIELDS}


@dataclass(frozen=True)
class PrincessFile:
    values: dict[str, Any]
    parts: dict[Model, list[dict[str, Any]]]
    rules: list[borrowed.Borrowed]
    """Only those that the sheet needs, whatever else the file held."""
    pictures: list[ShrunkPicture]


def _parts() -> dict[str, Model]:
    return {
        label: model
        for label, model in carried_models().items()
        if issubclass(model, PrincessRow) and model._meta.app_label == Princess._meta.app_label
    }


def _fields(model: Model) -> list[models.Field]:
    return [each for each in carried_fields(model) if not each.is_relation and each.name not in _STAYS_BEHIND]


def _record(row: Princess | PrincessRow) -> documents.Record:
    record = {field.name: written(field, getattr(row, field.name)) for field in _fields(type(row))}
    for field in picture_fields(type(row)):
        full = picture_files.read(row.campaign_id, record[field.name], "full")
        record[field.name] = base64.b64encode(full).decode()
    return record


def _take_pictures(tables: documents.Tables) -> list[ShrunkPicture]:
    """Leaves each one's digest in its place."""
    pictures = []
    for label, model in _parts().items():
        for field in picture_fields(model):
            for number, record in enumerate(tables.get(label, ()), 1):
                where = f"{label} row {number}, {field.name}"
                try:
                    picture = adopt(base64.b64decode(str(record.get(field.name)), validate=True), field.side)
                except BadPicture as error:
                    raise damaged(where, str(error)) from None
                except ValueError:
                    raise damaged(where, "It cannot be read as a WebP picture in base64") from None
                record[field.name] = picture.digest
                pictures.append(picture)
    return pictures


def _naming_rules(head: documents.Record, tables: documents.Tables) -> object:
    # A bonus dot only remembers a boon, which belongs to the kingdom.
    return [head, [rows for label, rows in tables.items() if label != BonusDot._meta.label_lower]]


def write_princess(viewer: Member, princess: Princess) -> bytes:
    with snapshot():
        stored = Princess._base_manager.get(pk=princess.pk)
        # Looks that were never chosen come from her reference, which stays behind.
        head = {**_record(stored), "looks": stored.drawn_looks}
        tables = {
            label: [_record(row) for row in visible(viewer, model).filter(princess=princess).order_by("pk")]
            for label, model in _parts().items()
        }
        rules = borrowed.as_records(borrowed.needed(_naming_rules(head, tables), book_of(viewer.campaign)))
    return documents.write(documents.PRINCESS, head, tables, rules)


def fitted_to(book: Book, file: PrincessFile) -> PrincessFile:
    """With other keys for its homebrew that shares one with a different entry of the book by accident."""
    keys = keys_apart([each.rule for each in file.rules], book)

    def with_keys(values: dict[str, Any]) -> dict[str, Any]:
        return {
            name: keys.get(value, value) if isinstance(value, str) else value
            for name, value in values.items()
        }

    return PrincessFile(
        values=with_keys(file.values),
        parts={model: [with_keys(row) for row in rows] for model, rows in file.parts.items()},
        rules=[replace(each, rule=rekeyed(each.rule, keys)) for each in file.rules],
        pictures=file.pictures,
    )


def read_princess(data: bytes) -> PrincessFile:
    if data.startswith(b"PK"):
        raise BadFile(
            "This is a zip, not a princess file. A campaign archive is imported from Your campaigns."
        )
    if len(data) > PRINCESS.megabytes * MEGABYTE:
        raise BadFile(f"A princess file is at most {PRINCESS.megabytes} MB.")
    head, tables, records = documents.read(documents.PRINCESS, data, PRINCESS)
    check_tables(tables, _parts())
    values = read_record(head, _fields(Princess), "princess")
    if not values["name"].strip():
        raise damaged("princess, name", "It is missing")
    pictures = _take_pictures(tables)
    parts = {
        model: [
            read_record(record, _fields(model), f"{label} row {number}")
            for number, record in enumerate(tables.get(label, ()), 1)
        ]
        for label, model in _parts().items()
    }
    offered = {each.rule.key: each for each in borrowed.read(records)}
    needed = borrowed.needed(_naming_rules(head, tables), Book(each.rule for each in offered.values()))
    return PrincessFile(values, parts, [offered[rule.key] for rule in needed], pictures)
