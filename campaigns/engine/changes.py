"""A move's record of what it wrote, in a form that JSON can hold."""

from collections.abc import Iterable, Mapping
from copy import deepcopy
from datetime import datetime
from typing import Any, Literal, NotRequired, TypedDict

from django.apps import apps
from django.db import models

from campaigns.models import Tracked


class Change(TypedDict):
    op: Literal["create", "set", "add", "delete"]
    model: str
    pk: int
    old: dict[str, Any]
    new: dict[str, Any]
    bounds: NotRequired[list[int]]


def columns(model: type[Tracked]) -> dict[str, models.Field]:
    return {field.attname: field for field in model._meta.fields if not field.primary_key}


def snapshot(row: Tracked, names: Iterable[str] | None = None) -> dict[str, Any]:
    values = {name: getattr(row, name) for name in (columns(type(row)) if names is None else names)}
    return {
        name: value.isoformat() if isinstance(value, datetime) else deepcopy(value)
        for name, value in values.items()
    }


def restored(model: type[Tracked], values: dict[str, Any]) -> dict[str, Any]:
    fields = columns(model)
    return {name: None if value is None else fields[name].to_python(value) for name, value in values.items()}


def model_of(change: Change) -> type[Tracked]:
    return apps.get_model(change["model"])


def points_at(change: Change, label: str, pk: int) -> bool:
    """Whether the change left a foreign key on that row."""
    target = apps.get_model(label)
    return any(
        field.related_model is target and change["new"].get(name) == pk
        for name, field in columns(model_of(change)).items()
    )


def touches(
    changes: Iterable[Change], whole: Iterable[type[Tracked]], fields: Mapping[Any, Iterable[str]]
) -> bool:
    """Whether any change is to a row of the `whole` models, or sets one of the fields of another."""
    labels = {model._meta.label_lower for model in whole}
    names = {model._meta.label_lower: names for model, names in fields.items()}
    for change in changes:
        if change["model"] in labels:
            return True
        if any(name in change["new"] for name in names.get(change["model"], ())):
            return True
    return False
