"""Takes a row out of a campaign, with all that hangs on it, in a form that can be put back later.

The rows really leave their tables, so no list, form or rule has to remember to skip them. Links are kept as
references, which outlast a restore from a backup.
"""

from collections.abc import Container
from typing import Any, NotRequired, TypedDict

from django.apps import apps
from django.db import models

from campaigns.engine.changes import columns, restored, snapshot
from campaigns.engine.move import Move
from campaigns.models import CampaignRow


class RemovedRow(TypedDict):
    """As it is stored, so these keys never change."""

    model: str
    ref: str
    values: dict[str, Any] | None
    """None for a row that stayed, and only lost a link."""
    links: dict[str, str]
    pk: NotRequired[int]
    """Lists are in the order of their keys, so it takes this one again. No key is ever given out twice."""


def _links_of(model: type[CampaignRow]) -> dict[str, Any]:
    """Its own foreign keys, by name."""
    relations = [field for field in model._meta.fields if field.is_relation]
    return {field.name: field for field in relations if field.name != "campaign"}


def _links_to(model: type[CampaignRow]) -> list[Any]:
    """The foreign keys that point at it."""
    relations = model._meta.get_fields(include_hidden=True)
    return [relation.field for relation in relations if isinstance(relation, models.ManyToOneRel)]


def take_out(move: Move, row: CampaignRow, binding: Container[str] = ()) -> list[RemovedRow]:
    """Rows that need this one go too, and come before it in the list. Other rows lose their link to it.

    `binding` names optional links that count as needed, such as "play.Roll.princess".
    """
    removed: list[RemovedRow] = []
    for link in _links_to(type(row)):
        is_needed = not link.null or str(link) in binding
        for other in move.all(link.model._default_manager.filter(**{link.name: row})):
            if is_needed:
                removed += take_out(move, other, binding)
            else:
                move.set(other, **{link.name: None})
                lost = {link.name: row.ref}
                removed.append(RemovedRow(model=other._meta.label, ref=other.ref, values=None, links=lost))
    removed.append(_record_of(move, row))
    move.delete(row)
    return removed


def _record_of(move: Move, row: CampaignRow) -> RemovedRow:
    model = type(row)
    links = {}
    for name, link in _links_of(model).items():
        target = move.find(link.related_model, getattr(row, link.attname))
        if target:
            links[name] = target.ref
    values = snapshot(row, [name for name, column in columns(model).items() if not column.is_relation])
    return RemovedRow(model=model._meta.label, ref=row.ref, values=values, links=links, pk=row.pk)


class _RowsByRef:
    """The campaign's rows, each looked up once. One that has gone is None."""

    def __init__(self, move: Move) -> None:
        self.move = move
        self._known: dict[tuple[type[CampaignRow], str], CampaignRow | None] = {}

    def get(self, model: type[CampaignRow], ref: str) -> CampaignRow | None:
        if (model, ref) not in self._known:
            row = model._default_manager.filter(campaign=self.move.campaign, ref=ref).first()
            self._known[model, ref] = self.move.own(row) if row else None
        return self._known[model, ref]

    def add(self, row: CampaignRow) -> None:
        self._known[type(row), row.ref] = row


def put_back(move: Move, removed: list[RemovedRow]) -> None:
    """As far as it still fits: a row is left out if something that it needs has gone since."""
    rows = _RowsByRef(move)
    # Backwards, so that each row is there before those that need it.
    for record in reversed(removed):
        model = apps.get_model(record["model"])
        links = _links_that_still_fit(model, record, rows)
        if record["values"] is None:
            row = rows.get(model, record["ref"])
            if row:
                # A link that has been set anew since is left alone.
                unset = {name: target for name, target in links.items() if getattr(row, name) is None}
                move.set(row, **unset)
        elif all(link.null or name in links for name, link in _links_of(model).items()):
            # An upgrade may have dropped a column in the meantime.
            values = {name: value for name, value in record["values"].items() if name in columns(model)}
            rows.add(move.create(model, pk=record.get("pk"), **restored(model, values), **links))


def _links_that_still_fit(
    model: type[CampaignRow], record: RemovedRow, rows: _RowsByRef
) -> dict[str, CampaignRow]:
    fields = _links_of(model)
    links = {}
    for name, ref in record["links"].items():
        target = rows.get(fields[name].related_model, ref)
        if target is None:
            continue
        is_taken = fields[name].unique and model._default_manager.filter(**{name: target}).exists()
        if not is_taken:
            links[name] = target
    return links
