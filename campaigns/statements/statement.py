"""The SQL of one shape of query, and how its rows become models."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache, lru_cache
from typing import Any

from django.core.exceptions import EmptyResultSet, ValidationError
from django.db import DEFAULT_DB_ALIAS, connections
from django.db.models import Model
from django.db.models.query import get_related_populators  # type: ignore[attr-defined]

from campaigns.statements.recipes import QueryShape, Recipe, Value

MOST_STATEMENTS = 1500
RUNS_BEFORE_PREPARING = 1
MOST_PREPARED = 250
"""On each connection to Postgres."""
# Small enough for any integer column, and unlike any number that Django adds itself.
_FIRST_MARKER = 20_000


@dataclass(frozen=True)
class Slot:
    """A parameter that takes the recipe's value at this index."""

    index: int
    pattern: str = ""
    """What surrounds it in a LIKE, such as `%{}%`."""


@dataclass(frozen=True)
class Statement:
    sql: str
    parameters: tuple[Any, ...]
    converters: list[tuple[int, list[Any], Any]]
    """For each column that needs them: its place, Django's converters and its expression."""
    model: type[Model]
    field_names: list[str]
    """Of the model's own columns, which come first."""
    populators: list[Any]
    """Django's, one for each `select_related`."""

    def rows(self, values: Sequence[Value]) -> list[Sequence[Any]]:
        connection = connections[DEFAULT_DB_ALIAS]
        parameters = [_parameter(each, values, connection) for each in self.parameters]
        with _preparing_cursor(connection) as cursor, connection.wrap_database_errors:
            cursor.execute(self.sql, parameters)
            rows: list[Sequence[Any]] = cursor.fetchall()
        if not self.converters:
            return rows
        converted = [list(row) for row in rows]
        for row in converted:
            for place, converters, expression in self.converters:
                for convert in converters:
                    row[place] = convert(row[place], expression, connection)
        return converted  # type: ignore[return-value]

    def models(self, values: Sequence[Value]) -> list[Model]:
        found = []
        for row in self.rows(values):
            instance = self.model.from_db(DEFAULT_DB_ALIAS, self.field_names, row[: len(self.field_names)])
            for populator in self.populators:
                populator.populate(row, instance)
            found.append(instance)
        return found


def _preparing_cursor(connection: Any) -> Any:
    """Postgres takes longer to plan these than to run them, so it keeps each plan. SQLite does so anyway."""
    # Django's log of queries, which is on while debugging, cannot read back a prepared statement.
    if connection.vendor != "postgresql" or connection.queries_logged:
        return connection.cursor()
    connection.ensure_connection()
    driver = connection.connection
    driver.prepare_threshold = RUNS_BEFORE_PREPARING
    driver.prepared_max = MOST_PREPARED
    with connection.wrap_database_errors:
        return connection._prepare_cursor(_binding_cursor()(driver))


@cache
def _binding_cursor() -> Any:
    """Django's usual cursor writes the values into the SQL, and so is never prepared."""
    # Imported here, since a site on SQLite may have no driver for Postgres.
    from django.db.backends.postgresql import base

    return base.ServerBindingCursor  # type: ignore[attr-defined]


def _parameter(parameter: Any, values: Sequence[Value], connection: Any) -> Any:
    if not isinstance(parameter, Slot):
        return parameter
    value = values[parameter.index]
    if parameter.pattern:
        return parameter.pattern.format(connection.ops.prep_for_like_query(value))
    return value


def statement_for(recipe: Recipe) -> Statement | None:
    """None if Django does more with a value than pass it on, as it does with JSON."""
    return _compiled(recipe.shape, tuple(isinstance(value, str) for value in recipe.values))


@lru_cache(maxsize=MOST_STATEMENTS)
def _compiled(shape: QueryShape, are_text: tuple[bool, ...]) -> Statement | None:
    """Django compiles it with a marker for each value, and the markers show where the values go."""
    markers: list[Value] = []
    slots: dict[Value, Slot] = {}
    for index, is_text in enumerate(are_text):
        marker = f"marker{index}" if is_text else _FIRST_MARKER + index
        markers.append(marker)
        slots[marker] = Slot(index)
        if is_text:
            for pattern in ("%{}%", "{}%", "%{}"):
                slots[pattern.format(marker)] = Slot(index, pattern)

    try:
        compiler: Any = Recipe(shape, tuple(markers)).as_queryset().query.get_compiler(DEFAULT_DB_ALIAS)
        sql, marked = compiler.as_sql()
    except (EmptyResultSet, ValidationError, ValueError, TypeError):
        # Nothing can match, or a column will not take a marker. The real values may fare better.
        return None
    parameters = tuple(slots.get(each, each) if isinstance(each, Value) else each for each in marked)
    placed = {each.index for each in parameters if isinstance(each, Slot)}
    if len(placed) < len(markers) or compiler.has_extra_select:
        return None

    converters = compiler.get_converters([column[0] for column in compiler.select])
    field_names = []
    populators = []
    if compiler.query.default_cols:
        field_names = [compiler.select[at][0].target.attname for at in compiler.klass_info["select_fields"]]
        populators = get_related_populators(compiler.klass_info, compiler.select, DEFAULT_DB_ALIAS)
    return Statement(
        sql=sql,
        parameters=parameters,
        converters=[(place, each, expression) for place, (each, expression) in converters.items()],
        model=shape.model,
        field_names=field_names,
        populators=populators,
    )
