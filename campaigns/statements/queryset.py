"""A queryset that holds a recipe until something needs Django's own `query`.

It overrides private parts of Django's class. `tests/campaigns/test_statements.py` holds the two to the same
answers, and is the first thing to run with a new Django.
"""

from typing import Any, TypeVar

from django.db import transaction
from django.db.models import Manager, Model, Q, QuerySet, Value
from django.db.models.query import FlatValuesListIterable, ModelIterable, ValuesIterable, ValuesListIterable

from campaigns.statements.recipes import QueryShape, Recipe, Shapeless, Step
from campaigns.statements.statement import statement_for

Row = TypeVar("Row", bound=Model)


class CompiledQuerySet(QuerySet):
    recipe: Recipe | None
    """None once it is an ordinary queryset."""
    _result_cache: list[Any] | None
    _known_related_objects: dict[Any, dict[int, Model]]
    _prefetch_related_lookups: tuple[Any, ...]

    def __init__(self, model: Any = None, query: Any = None, using: Any = None, hints: Any = None) -> None:
        super().__init__(model, query, using, hints)
        is_new = model is not None and query is None and using is None
        self.recipe = Recipe(QueryShape(model)) if is_new else None

    @property
    def query(self) -> Any:
        """Whoever asks for it may change it, so the recipe is given up."""
        if self.recipe is not None:
            built: Any = self.recipe.as_queryset()
            self._query = built.query
            self._fields = built._fields
            self.recipe = None
        return super().query

    @query.setter
    def query(self, value: Any) -> None:
        self.recipe = None
        QuerySet.query.fset(self, value)  # type: ignore[attr-defined]

    def _with(self, recipe: Recipe) -> Any:
        copy = object.__new__(type(self))
        vars(copy).update(vars(self), recipe=recipe, _result_cache=None)
        vars(copy).update(_prefetch_done=False, _defer_next_filter=False)
        return copy

    def _noting(self, method: str, *names: Any, **options: Any) -> Any:
        """For a method that takes only the names of fields, and constants."""
        if self.recipe is None or not all(isinstance(name, str | Value) for name in names):
            return getattr(super(), method)(*names, **options)
        return self._with(self.recipe.then(Step(method, names, tuple(options.items()))))

    def _where(self, method: str, *args: Any, **kwargs: Any) -> Any:
        if self.recipe is not None:
            try:
                return self._with(self.recipe.where(method, Q(*args, **kwargs)))
            except Shapeless:
                pass
        # On a copy, so that other queries which start from this one still have a recipe.
        source = self if self.recipe is None else self._with(self.recipe)
        return getattr(QuerySet, method)(source, *args, **kwargs)

    def all(self) -> Any:
        return super().all() if self.recipe is None else self._with(self.recipe)

    def filter(self, *args: Any, **kwargs: Any) -> Any:
        return self._where("filter", *args, **kwargs) if args or kwargs else self.all()

    def exclude(self, *args: Any, **kwargs: Any) -> Any:
        return self._where("exclude", *args, **kwargs)

    def order_by(self, *names: Any) -> Any:
        return self._noting("order_by", *names)

    def reverse(self) -> Any:
        return self._noting("reverse")

    def distinct(self, *names: Any) -> Any:
        return self._noting("distinct", *names)

    def select_related(self, *names: Any) -> Any:
        return self._noting("select_related", *names)

    def defer(self, *names: Any) -> Any:
        return self._noting("defer", *names)

    def only(self, *names: Any) -> Any:
        return self._noting("only", *names)

    def select_for_update(self, *args: Any, **options: Any) -> Any:
        if not transaction.get_connection().in_atomic_block:
            # Django refuses that, but only as it compiles.
            return super().select_for_update(*args, **options)
        return self._noting("select_for_update", *args, **options)

    def values(self, *names: Any, **expressions: Any) -> Any:
        if expressions:
            return super().values(*names, **expressions)
        return self._of_columns(self._noting("values", *names), names, ValuesIterable)

    def values_list(self, *names: Any, flat: bool = False, named: bool = False) -> Any:
        if named:
            return super().values_list(*names, flat=flat, named=named)
        iterable = FlatValuesListIterable if flat else ValuesListIterable
        return self._of_columns(self._noting("values_list", *names, flat=flat), names, iterable)

    @staticmethod
    def _of_columns(rows: Any, names: tuple[Any, ...], iterable: type) -> Any:
        if rows.recipe is not None:
            rows._fields = names
            rows._iterable_class = iterable
        return rows

    def union(self, *others: Any, all: bool = False) -> Any:
        recipes = [other.recipe for other in others if getattr(other, "recipe", None)]
        # What `none()` gives has no recipe, and adds nothing.
        lacking = [other for other in others if not getattr(other, "recipe", None)]
        if self.recipe is None or not recipes or any(not other.query.is_empty() for other in lacking):
            return super().union(*others, all=all)
        return self._with(self.recipe.union(recipes, keeps_repeats=all))

    def prefetch_related(self, *lookups: Any) -> Any:
        if self.recipe is None or None in lookups:
            return super().prefetch_related(*lookups)
        copy = self._with(self.recipe)
        copy._prefetch_related_lookups += lookups
        return copy

    def __getitem__(self, key: Any) -> Any:
        is_plain_slice = isinstance(key, slice) and key.step is None
        if self.recipe is None or self._result_cache is not None or not is_plain_slice:
            return super().__getitem__(key)
        return self._with(self.recipe.then(Step("slice", (key.start, key.stop))))

    @property
    def ordered(self) -> bool:
        return super().ordered if self.recipe is None else self.recipe.is_ordered

    def _check_ordering_first_last_queryset_aggregation(self, method: str) -> None:
        # No recipe has an aggregate.
        if self.recipe is None:
            super()._check_ordering_first_last_queryset_aggregation(method)  # type: ignore[misc]

    def get(self, *args: Any, **kwargs: Any) -> Any:
        if self.recipe is None or not self.recipe.can_be_narrowed:
            return super().get(*args, **kwargs)
        found = list(self.filter(*args, **kwargs).order_by()[:2])
        name = self.model._meta.object_name
        if not found:
            raise self.model.DoesNotExist(f"{name} matching query does not exist.")
        if len(found) > 1:
            raise self.model.MultipleObjectsReturned(f"get() returned more than one {name}.")
        return found[0]

    def exists(self) -> bool:
        if self.recipe is None or not self.recipe.can_be_narrowed or self._result_cache is not None:
            return super().exists()
        first_key = self.order_by().values_list("pk")[:1]
        first_key._prefetch_related_lookups = ()
        return bool(first_key)

    def _fetch_all(self) -> None:
        if self._result_cache is None and self.recipe is not None:
            self._result_cache = self._run(self.recipe)
        super()._fetch_all()

    def _run(self, recipe: Recipe) -> list[Any] | None:
        """None leaves the work to Django."""
        statement = statement_for(recipe)
        if statement is None:
            return None
        if self._iterable_class is FlatValuesListIterable:
            return [row[0] for row in statement.rows(recipe.values)]
        if self._iterable_class is ValuesListIterable:
            return [tuple(row) for row in statement.rows(recipe.values)]
        if self._iterable_class is not ModelIterable:
            return None
        found = statement.models(recipe.values)
        # As Django does, a related manager hands each row the one that it was reached from.
        for field, known in self._known_related_objects.items():
            for row in found:
                owner = known.get(getattr(row, field.attname))
                if owner is not None and not field.is_cached(row):
                    setattr(row, field.name, owner)
        return found


class CompilingManager(Manager[Row]):
    _queryset_class = CompiledQuerySet
