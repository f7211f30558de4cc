"""A related manager and `prefetch_related` for a plain foreign key, with less work than Django's own."""

from collections import defaultdict
from collections.abc import Sequence
from typing import Any

from django.db.models import Model


def children_of(parent: Model, field: Any) -> Any:
    """The rows whose foreign key `field` names the parent. As from a related manager, each is handed it."""
    rows = field.model.objects.filter(**{field.name: parent})
    rows._known_related_objects = {field: {parent.pk: parent}}
    return rows


def load_children(parents: Sequence[Model], *names: str) -> None:
    """After `load_children(princesses, "harms")`, `princess.harms.all()` takes no query."""
    if not parents:
        return
    for name in names:
        relation: Any = parents[0]._meta.get_field(name)
        field = relation.field
        by_parent = defaultdict(list)
        for child in relation.related_model.objects.filter(**{f"{field.name}__in": parents}):
            by_parent[getattr(child, field.attname)].append(child)
        for parent in parents:
            _hand_over(parent, relation, by_parent[parent.pk])


def _hand_over(parent: Any, relation: Any, children: list[Model]) -> None:
    """Leaves them where Django's own prefetch would."""
    for child in children:
        relation.field.set_cached_value(child, parent)
    rows = children_of(parent, relation.field)
    rows._result_cache = children
    vars(parent).setdefault("_prefetched_objects_cache", {})[relation.cache_name] = rows
