from typing import Any

from django.contrib import admin
from django.http import HttpRequest

from catalogue.models import RuleEntry, catalogue_changed


@admin.register(RuleEntry)
class RuleEntryAdmin(admin.ModelAdmin):
    list_display = ["name", "kind", "retired"]
    list_filter = ["kind", "retired"]
    search_fields = ["name", "summary"]

    def get_readonly_fields(self, request: HttpRequest, obj: RuleEntry | None = None) -> list[str]:
        return ["kind", "slug"] if obj else []

    def has_delete_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return False

    def save_model(self, request: HttpRequest, obj: RuleEntry, form: Any, change: bool) -> None:
        super().save_model(request, obj, form, change)
        catalogue_changed()
