"""An archive into checked rows. Nothing here touches the database, so play never waits for it."""

from dataclasses import dataclass
from typing import IO, Any

from django.db.models import Field

from campaigns import pictures
from campaigns.models import Campaign
from catalogue.models import Homebrew
from pw_site.archives import borrowed, documents, zips
from pw_site.archives.carried import (
    Model,
    carried_fields,
    carried_links,
    carried_models,
    picture_fields,
    target_of,
)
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
    pictures: list[pictures.ShrunkPicture]


class _Pictures:
    """Takes pictures out of the zip, within the limit on their pixels."""

    def __init__(self, unpacker: zips.Unpacker, limits: Limits) -> None:
        self._unpacker = unpacker
        self._megapixels = limits.megapixels
        self._pixels = 0
        self.by_digest: dict[str, pictures.ShrunkPicture] = {}

    def take(self, path: str, side: int, where: str) -> str:
        """Returns its digest."""
        try:
            picture = pictures.adopt(self._unpacker.take(path, pictures.MOST_MEGABYTES), side)
        except pictures.BadPicture as error:
            raise damaged(where, str(error)) from None
        self._pixels += picture.width * picture.height
        if self._pixels > self._megapixels * 1_000_000:
            raise BadFile(f"An archive holds at most {self._megapixels:,} megapixels of pictures.")
        self.by_digest[picture.digest] = picture
        return picture.digest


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
    found = _Pictures(unpacker, limits)
    tables = {model: _read_table(model, records.pop(label, []), found) for label, model in models.items()}
    _check_links(tables)
    return Archive(campaign, tables, borrowed.read(rules), list(found.by_digest.values()))


def _read_table(model: Model, records: list[Record], found: _Pictures) -> dict[str, UnsavedRow]:
    fields = carried_fields(model)
    links = carried_links(model)
    with_pictures = picture_fields(model)
    unsaved_rows: dict[str, UnsavedRow] = {}
    for number, record in enumerate(records, 1):
        where = f"{model._meta.label_lower} row {number}"
        for field in with_pictures:
            record[field.name] = found.take(str(record.get(field.name)), field.side, f"{where}, {field.name}")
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
