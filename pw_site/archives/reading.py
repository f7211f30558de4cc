"""An archive into checked rows. Nothing here touches the database, so play never waits for it."""

import base64
from dataclasses import dataclass
from typing import IO, Any

from django.db.models import Field

from campaigns import pictures
from campaigns.fields import WebPField
from campaigns.models import Campaign
from catalogue.models import Homebrew
from pw_site.archives import borrowed, documents, zips
from pw_site.archives.carried import Model, carried_fields, carried_links, carried_models, target_of
from pw_site.archives.documents import Record
from pw_site.archives.limits import CAMPAIGN, BadFile, Limits
from pw_site.archives.records import blaming, check_tables, damaged, read_record


@dataclass(frozen=True)
class UnsavedRow:
    row: Any
    links: dict[str, str]
    """The reference that each foreign key names, by its column."""


@dataclass(frozen=True)
class Archive:
    campaign: Campaign
    tables: dict[Model, dict[str, UnsavedRow]]
    """Each model's rows by reference, oldest first."""
    rules: list[borrowed.Borrowed]


def read_archive(file: IO[bytes], limits: Limits = CAMPAIGN) -> Archive:
    unpacker = zips.Unpacker(file, limits)
    data = unpacker.take(zips.DATA, limits.data_megabytes)
    head, records, rules = documents.read(documents.CAMPAIGN, data, limits)
    models = carried_models()
    check_tables(records, models)
    for label, model in models.items():
        most = model.most_imported
        if most is not None and len(records.get(label, ())) > most:
            raise BadFile(f"An archive holds at most {most:,} {model._meta.verbose_name_plural}.")
    # Each of these may become a homebrew entry.
    if len(rules) > Homebrew.most_imported:
        raise BadFile(f"An archive holds at most {Homebrew.most_imported:,} rule entries.")
    campaign = Campaign(**read_record(head, carried_fields(Campaign), "campaign"))
    if not campaign.name.strip():
        raise damaged("campaign, name", "It is missing")
    tables = {model: _read_table(model, records.pop(label, []), unpacker) for label, model in models.items()}
    _check_links(tables)
    return Archive(campaign, tables, borrowed.read(rules))


def _read_table(model: Model, records: list[Record], unpacker: zips.Unpacker) -> dict[str, UnsavedRow]:
    fields = carried_fields(model)
    links = carried_links(model)
    picture_names = [field.name for field in fields if isinstance(field, WebPField)]
    unsaved_rows: dict[str, UnsavedRow] = {}
    for number, record in enumerate(records, 1):
        where = f"{model._meta.label_lower} row {number}"
        for name in picture_names:
            data = unpacker.take(str(record.get(name)), pictures.MOST_MEGABYTES)
            record[name] = base64.b64encode(data).decode()
        row = model(**read_record(record, fields, where))
        with blaming(where):
            row.clean()
        if row.ref in unsaved_rows:
            raise damaged(where, f"An earlier row has the ref {row.ref}")
        unsaved_rows[row.ref] = UnsavedRow(row, _read_links(record, links, where))
    return unsaved_rows


def _read_links(record: Record, fields: list[Field], where: str) -> dict[str, str]:
    links = {}
    for field in fields:
        ref = record.get(field.name)
        if ref is None and field.null:
            continue
        if not isinstance(ref, str):
            raise damaged(f"{where}, {field.name}", "It should be the ref of another row")
        links[field.attname] = ref
    return links


def _check_links(tables: dict[Model, dict[str, UnsavedRow]]) -> None:
    for model, unsaved_rows in tables.items():
        for field in carried_links(model):
            target = target_of(field)
            for number, unsaved in enumerate(unsaved_rows.values(), 1):
                ref = unsaved.links.get(field.attname)
                if ref is not None and ref not in tables[target]:
                    raise damaged(
                        f"{model._meta.label_lower} row {number}, {field.name}",
                        f"No {target._meta.verbose_name} has the ref {ref[:20]!r}",
                    )
