"""A campaign into an archive."""

import json
import zipfile
from collections.abc import Iterator
from typing import IO

from campaigns import picture_files
from campaigns.models import Campaign, Member
from catalogue.models import Homebrew
from catalogue.queries import book_of
from catalogue.rules.entries import Rule
from pw_site.archives import borrowed, documents, plain, zips
from pw_site.archives.carried import Model, carried_fields, carried_models, picture_fields, target_of
from pw_site.archives.documents import Record, Tables
from pw_site.archives.plain_links import picture_path
from pw_site.archives.values import written
from pw_site.snapshots import snapshot

_MEMBERS = Member._meta.label_lower
_HOMEBREW = Homebrew._meta.label_lower


def export_campaign(campaign: Campaign, file: IO[bytes]) -> None:
    with snapshot(), zipfile.ZipFile(file, "w") as archive:
        campaign = Campaign._base_manager.get(pk=campaign.pk)
        models = carried_models()
        tables = {label: list(_records(campaign, model, archive)) for label, model in models.items()}
        _drop_idle_members(tables)
        rules = borrowed.as_records(_site_rules(campaign, tables))
        head = {
            field.name: written(field, getattr(campaign, field.name)) for field in carried_fields(Campaign)
        }
        zips.put(archive, zips.DATA, documents.write(documents.CAMPAIGN, head, tables, rules))
        for name, text in plain.pages(campaign):
            zips.put(archive, name, text.encode())


def _records(campaign: Campaign, model: Model, archive: zipfile.ZipFile) -> Iterator[Record]:
    """Oldest first, which is the only order that rows have. Pictures go straight into the zip."""
    fields = carried_fields(model)
    pictures = [field.name for field in picture_fields(model)]
    columns = [f"{field.name}__ref" if field.is_relation else field.name for field in fields]
    rows = model._base_manager.filter(campaign=campaign).order_by("pk").values_list(*columns)
    for values in rows.iterator():
        record = {
            field.name: value if field.is_relation else written(field, value)
            for field, value in zip(fields, values, strict=True)
        }
        for name in pictures:
            path = picture_path(model, record["ref"])
            zips.put(archive, path, picture_files.read(campaign.pk, record[name], "full"))
            record[name] = path
        yield record


def _drop_idle_members(tables: Tables) -> None:
    """Such as the GM who has just imported it, and is no part of its history yet."""
    named = {
        record[field.name]
        for label, model in carried_models().items()
        for field in carried_fields(model)
        if field.is_relation and target_of(field) is Member
        for record in tables[label]
    }
    idle = {each["ref"] for each in tables[_MEMBERS]} - named
    if idle:
        # An audience or a JSON field may name a member too.
        others = json.dumps([rows for label, rows in tables.items() if label != _MEMBERS])
        idle = {ref for ref in idle if ref not in others}
        tables[_MEMBERS] = [each for each in tables[_MEMBERS] if each["ref"] not in idle]


def _site_rules(campaign: Campaign, tables: Tables) -> list[Rule]:
    """Those that it uses. Homebrew that was borrowed from another site moves back among them."""
    book = book_of(campaign)
    brewed = {f"{each['kind']}/{each['slug']}": each for each in tables[_HOMEBREW]}
    lent = [key for key, each in brewed.items() if each["ref"] == borrowed.ref_for(key)]
    tables[_HOMEBREW] = [each for key, each in brewed.items() if key not in lent]
    used = borrowed.needed([tables, [*brewed]], book)
    # A court is of little use without the abilities that its princesses have yet to learn.
    courts = {rule.slug for rule in used if rule.kind == "court"}
    to_learn = [rule.key for rule in book.of("ability") if rule.details.court in courts]
    rules = borrowed.needed([[rule.key for rule in used], to_learn], book)
    return [rule for rule in rules if rule.key in lent or rule.key not in brewed]
