"""What was asked of a queryset, split into its shape and the values that fill it."""

from collections.abc import Hashable, Iterator, KeysView, ValuesView
from enum import Enum
from typing import Any, NamedTuple

from django.db.models import F, Model, Q, QuerySet

Value = int | str
LONGEST_LIST = 64
LARGEST_NUMBER = 2**31 - 1


class Shapeless(Exception):
    """The SQL might depend on the value itself, so Django must write it each time."""


class FixedQ(Q):
    """A condition that is made once and kept, so it can hold any expression and is its own shape."""

    __eq__ = object.__eq__
    __hash__ = object.__hash__


class Step(NamedTuple):
    """One call, such as `filter` or `order_by`."""

    method: str
    args: tuple[Hashable, ...] = ()
    options: tuple[tuple[str, Hashable], ...] = ()


class QueryShape(NamedTuple):
    model: type[Model]
    steps: tuple[Step, ...] = ()


class ConditionShape(NamedTuple):
    """Of a `Q`. A child is another of these, a `FixedQ`, or a lookup's name with the shape of its value."""

    connector: str
    negated: bool
    children: tuple[Any, ...]


class Recipe(NamedTuple):
    shape: QueryShape
    values: tuple[Value, ...] = ()

    def then(self, step: Step, values: tuple[Value, ...] = ()) -> "Recipe":
        return Recipe(QueryShape(self.shape.model, (*self.shape.steps, step)), self.values + values)

    def where(self, method: str, condition: Q) -> "Recipe":
        values: list[Value] = []
        shape = _shape_of_condition(condition, values)
        return self.then(Step(method, (shape,)), tuple(values))

    def union(self, others: list["Recipe"], keeps_repeats: bool) -> "Recipe":
        step = Step("union", tuple(other.shape for other in others), (("all", keeps_repeats),))
        return self.then(step, tuple(value for other in others for value in other.values))

    @property
    def can_be_narrowed(self) -> bool:
        return not any(step.method in ("slice", "union") for step in self.shape.steps)

    @property
    def is_ordered(self) -> bool:
        for step in reversed(self.shape.steps):
            if step.method == "order_by":
                return bool(step.args)
            if step.method == "union":
                return False
        return bool(self.shape.model._meta.ordering)

    def as_queryset(self) -> QuerySet:
        return _queryset(self.shape, iter(self.values))


def _shape_of_condition(condition: Q, values: list[Value]) -> ConditionShape:
    children: list[Any] = []
    for child in condition.children:
        if isinstance(child, FixedQ):
            children.append(child)
        elif isinstance(child, Q):
            children.append(_shape_of_condition(child, values))
        # SQLite escapes the value of an `iexact`, and leaves no sign of having done so.
        elif isinstance(child, tuple) and not child[0].endswith("__iexact"):
            children.append((child[0], _shape_of(child[1], values)))
        else:
            raise Shapeless
    return ConditionShape(condition.connector, condition.negated, tuple(children))


def _shape_of(value: Any, values: list[Value]) -> Hashable:
    """Each number or text is added to `values`, and leaves its type in its place."""
    if isinstance(value, Model) and value.pk is not None:
        value = value.pk
    elif isinstance(value, Enum):
        value = value.value
    if value is None or isinstance(value, bool) or type(value) is F:
        return value
    if isinstance(value, str):
        values.append(value)
        return str
    if isinstance(value, int) and abs(value) <= LARGEST_NUMBER:
        values.append(value)
        return int
    if isinstance(value, list | tuple | set | frozenset | KeysView | ValuesView):
        if len(value) > LONGEST_LIST:
            raise Shapeless
        return tuple(_shape_of(each, values) for each in value)
    subquery = getattr(value, "recipe", None) if isinstance(value, QuerySet) else None
    if subquery is None:
        raise Shapeless
    values.extend(subquery.values)
    return subquery.shape  # type: ignore[no-any-return]


def _queryset(shape: QueryShape, values: Iterator[Value]) -> QuerySet:
    rows: QuerySet = QuerySet(shape.model)
    for step in shape.steps:
        if step.method == "slice":
            rows = rows[slice(*step.args)]
        else:
            args = [_filled(arg, values) for arg in step.args]
            rows = getattr(rows, step.method)(*args, **dict(step.options))
    return rows


def _filled(shape: Any, values: Iterator[Value]) -> Any:
    if shape is int or shape is str:
        return next(values)
    if isinstance(shape, QueryShape):
        return _queryset(shape, values)
    if isinstance(shape, ConditionShape):
        children = []
        for child in shape.children:
            if isinstance(child, ConditionShape | FixedQ):
                children.append(_filled(child, values))
            else:
                children.append((child[0], _filled(child[1], values)))
        return Q(*children, _connector=shape.connector, _negated=shape.negated)
    if isinstance(shape, tuple):
        return [_filled(each, values) for each in shape]
    return shape
