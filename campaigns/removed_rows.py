"""Takes a row out of a campaign, with all that hangs on it, in a form that can be put back later.

The rows really leave their tables, so no list, form or rule has to remember to skip them. Links are kept as
references, which outlast a restore from a backup.
"""

from collections.abc import Container
from typing import Any, TypedDict

from django.apps import apps
from django.db import models

from campaigns.engine.changes import columns, restored, snapshot
from campaigns.engine.move import Move
from campaigns.models import CampaignRow


class RemovedRow(TypedDict):
    model: str
    ref: str
    values: dict[str, Any] | None
    """None for a row that stayed, and only lost a link."""
    links: dict[str, str]


def _links_of(model: type[CampaignRow]) -> dict[str, Any]:
    return {each.name: each for each in model._meta.fields if each.is_relation and each.name != "campaign"}


def _links_to(model: type[CampaignRow]) -> list[Any]:
    relations = model._meta.get_fields(include_hidden=True)
    return [each.field for each in relations if isinstance(each, models.ManyToOneRel)]


def take_out(move: Move, row: CampaignRow, binding: Container[str] = ()) -> list[RemovedRow]:
    """Rows that need this one go too, as do those whose optional link is `binding` (as "play.Roll.princess")."""
    stowed: list[RemovedRow] = []
    for link in _links_to(type(row)):
        for other in move.all(link.model._default_manager.filter(**{link.name: row})):
            if link.null and str(link) not in binding:
                move.set(other, **{link.name: None})
                stowed.append(
                    RemovedRow(
                        model=other._meta.label, ref=other.ref, values=None, links={link.name: row.ref}
                    )
                )
            else:
                stowed += take_out(move, other, binding)
    model = type(row)
    targets = {
        name: move.find(link.related_model, getattr(row, link.attname))
        for name, link in _links_of(model).items()
    }
    values = snapshot(row, [name for name, column in columns(model).items() if not column.is_relation])
    links = {name: target.ref for name, target in targets.items() if target}
    move.delete(row)
    return [*stowed, RemovedRow(model=model._meta.label, ref=row.ref, values=values, links=links)]


def put_back(move: Move, stowed: list[RemovedRow]) -> None:
    """As far as it still fits: a row is left out if something that it needs has gone since."""
    known: dict[tuple[Any, str], Any] = {}

    def named(model: Any, ref: str) -> Any:
        if (model, ref) not in known:
            row = model._default_manager.filter(campaign=move.campaign, ref=ref).first()
            known[model, ref] = row and move.own(row)
        return known[model, ref]

    for each in reversed(stowed):
        model = apps.get_model(each["model"])
        fields, links = _links_of(model), {}
        for name, ref in each["links"].items():
            target = named(fields[name].related_model, ref)
            if target and not (
                fields[name].unique and model._default_manager.filter(**{name: target}).exists()
            ):
                links[name] = target
        if each["values"] is None:
            if row := named(model, each["ref"]):
                move.set(row, **{name: to for name, to in links.items() if getattr(row, name) is None})
        elif all(link.null or name in links for name, link in fields.items()):
            # An upgrade may have dropped a column in the meantime.
            values = {name: value for name, value in each["values"].items() if name in columns(model)}
            known[model, each["ref"]] = move.create(model, **restored(model, values), **links)
