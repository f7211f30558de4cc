"""An operation for migrations. Released ones use it, so it keeps its name and its meaning."""

from django.db.backends.base.schema import BaseDatabaseSchemaEditor
from django.db.migrations import CreateModel
from django.db.migrations.operations.base import Operation
from django.db.migrations.state import ProjectState


class CreateModels(Operation):
    """Many `CreateModel`s at the cost of one.

    After each operation Django rebuilds every related model, and here all are related through `Campaign`.
    """

    def __init__(self, *models: CreateModel) -> None:
        self.models = models

    def describe(self) -> str:
        return f"Create models {', '.join(each.name for each in self.models)}"

    def state_forwards(self, app_label: str, state: ProjectState) -> None:
        vars(state).pop("apps", None)
        for each in self.models:
            each.state_forwards(app_label, state)

    def database_forwards(
        self, app_label: str, editor: BaseDatabaseSchemaEditor, before: ProjectState, after: ProjectState
    ) -> None:
        for each in self.models:
            each.database_forwards(app_label, editor, before, after)

    def database_backwards(
        self, app_label: str, editor: BaseDatabaseSchemaEditor, before: ProjectState, after: ProjectState
    ) -> None:
        for each in reversed(self.models):
            each.database_backwards(app_label, editor, before, after)
