"""`prefetch_related` for a plain foreign key, in a query that compiles once."""

from collections import defaultdict
from collections.abc import Sequence
from typing import Any

from django.db.models import Model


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
    rows = relation.related_model.objects.filter(**{relation.field.name: parent})
    rows._result_cache = children
    rows._known_related_objects = {relation.field: {parent.pk: parent}}
    vars(parent).setdefault("_prefetched_objects_cache", {})[relation.cache_name] = rows
