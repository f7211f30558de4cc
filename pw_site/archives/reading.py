"""An archive into checked rows. Nothing here touches the database, so play never waits for it."""

import base64
from dataclasses import dataclass
from typing import IO, Any

from campaigns import pictures
from campaigns.fields import WebPField
from campaigns.models import Campaign
from catalogue.models import Homebrew
from pw_site.archives import borrowed, documents, zips
from pw_site.archives.carried import Model, carried_fields, carried_models, target_of
from pw_site.archives.documents import Record
from pw_site.archives.limits import CAMPAIGN, BadFile, Limits
from pw_site.archives.records import blaming, check_tables, damaged, read_record


@dataclass(frozen=True)
class Arrival:
    row: Any
    links: dict[str, str]
    """The reference that each foreign key names, by its column."""


@dataclass(frozen=True)
class Archive:
    campaign: Campaign
    tables: dict[Model, dict[str, Arrival]]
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
    tables = {model: _table(model, records.pop(label, []), unpacker) for label, model in models.items()}
    _check_links(tables)
    return Archive(campaign, tables, borrowed.read(rules))


def _table(model: Model, records: list[Record], unpacker: zips.Unpacker) -> dict[str, Arrival]:
    fields = carried_fields(model)
    links = [field for field in fields if field.is_relation]
    picture_names = [field.name for field in fields if isinstance(field, WebPField)]
    arrivals: dict[str, Arrival] = {}
    for number, record in enumerate(records, 1):
        where = f"{model._meta.label_lower} row {number}"
        for name in picture_names:
            data = unpacker.take(str(record.get(name)), pictures.MOST_MEGABYTES)
            record[name] = base64.b64encode(data).decode()
        row = model(**read_record(record, fields, where))
        with blaming(where):
            row.clean()
        if row.ref in arrivals:
            raise damaged(where, f"An earlier row has the ref {row.ref}")
        named = {each.attname: record.get(each.name) for each in links}
        for each in links:
            if not (isinstance(named[each.attname], str) or (each.null and named[each.attname] is None)):
                raise damaged(f"{where}, {each.name}", "It should be the ref of another row")
        arrivals[row.ref] = Arrival(row, {column: ref for column, ref in named.items() if ref is not None})
    return arrivals


def _check_links(tables: dict[Model, dict[str, Arrival]]) -> None:
    for model, arrivals in tables.items():
        for field in (each for each in carried_fields(model) if each.is_relation):
            target = target_of(field)
            for number, arrival in enumerate(arrivals.values(), 1):
                ref = arrival.links.get(field.attname)
                if ref is not None and ref not in tables[target]:
                    raise damaged(
                        f"{model._meta.label_lower} row {number}, {field.name}",
                        f"No {target._meta.verbose_name} has the ref {ref[:20]!r}",
                    )
