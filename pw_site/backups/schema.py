"""The tables as some release left them, which need not be as this one's models describe them."""

from collections.abc import Iterable
from functools import cached_property
from typing import Any, Self

from django.core.management import call_command
from django.db import connection, models
from django.db.migrations.executor import MigrationExecutor
from django.db.migrations.loader import MigrationLoader
from django.db.migrations.recorder import MigrationRecorder

from pw_site.backups import last_ids
from pw_site.backups.format import BackupError
from pw_site.backups.locks import run


class Schema:
    def __init__(self, migrations: Iterable[tuple[str, str]]) -> None:
        self.migrations = sorted(set(migrations))
        self._loader = MigrationLoader(None)

    @classmethod
    def of_database(cls) -> Self:
        return cls(MigrationRecorder(connection).applied_migrations())

    @property
    def is_behind(self) -> bool:
        return not set(self._loader.graph.nodes) <= set(self.migrations)

    def require_known(self, of_what: object, advice: str) -> None:
        unknown = [each for each in self.migrations if each not in self._loader.graph.nodes]
        if unknown:
            raise BackupError(
                f"{of_what} is from a newer release (migration {'.'.join(unknown[0])}). {advice}"
            )

    @cached_property
    def tables(self) -> dict[str, type[models.Model]]:
        self.require_known("The database", "Use that release, or restore a backup into an empty database.")
        if not self.migrations:
            return {}
        state = self._loader.graph.make_state(self.migrations)
        found = state.apps.get_models(include_auto_created=True)
        stored = {each._meta.db_table: each for each in found if each._meta.managed and not each._meta.proxy}
        return dict(sorted(stored.items()))

    def empty(self) -> None:
        names = ", ".join(map(connection.ops.quote_name, self.tables))
        if connection.vendor == "postgresql":
            run(f"TRUNCATE {names}")
        else:
            for name in self.tables:
                run(f"DELETE FROM {connection.ops.quote_name(name)}")

    def drop(self) -> None:
        cascade = " CASCADE" if connection.vendor == "postgresql" else ""
        for name in [*self.tables, MigrationRecorder.Migration._meta.db_table]:
            run(f"DROP TABLE IF EXISTS {connection.ops.quote_name(name)}{cascade}")

    def create(self) -> None:
        _migrate_to(self.migrations)


def columns_of(model: type[models.Model]) -> dict[str, models.Field]:
    fields = model._meta.local_fields
    return {field.column: field for field in fields if field.column and not field.generated}


def migrate_forward() -> None:
    # SQLite alters a table by copying it, which forgets the ids of its deleted rows.
    given_out = last_ids.read()
    _migrate_to(None)
    last_ids.raise_to(given_out)
    # With nothing left to apply, this makes the content types and permissions.
    call_command("migrate", interactive=False, verbosity=0)


def _migrate_to(wanted: list[tuple[str, str]] | None) -> None:
    def settle(action: str, *details: Any) -> None:
        # Postgres alters no table that has checks waiting for the end of the transaction.
        if action == "apply_success" and connection.vendor == "postgresql":
            connection.check_constraints()

    executor = MigrationExecutor(connection, settle)
    plan = executor.migration_plan(executor.loader.graph.leaf_nodes())
    if wanted is not None:
        plan = [(each, backwards) for each, backwards in plan if (each.app_label, each.name) in wanted]
    if plan:
        executor.migrate([(each.app_label, each.name) for each, _ in plan], plan)
