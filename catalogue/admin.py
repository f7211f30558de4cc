from typing import Any

from django import forms
from django.contrib import admin
from django.core.exceptions import PermissionDenied
from django.db.models import QuerySet
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.template.loader import render_to_string
from django.urls import URLPattern, path

from campaigns.rules.sums import counted
from catalogue import curation
from catalogue.forms.entries import entry_fields, entry_values, read_entry
from catalogue.forms.packs import SitePackForm
from catalogue.models import RuleEntry, catalogue_changed
from catalogue.queries import is_in_use, site_book
from catalogue.rules.entries import FIXED_KINDS, KINDS, Rule
from catalogue.rules.wording import differences
from catalogue.views.packs import pack_download


class Origin(admin.SimpleListFilter):
    title = "origin"
    parameter_name = "origin"

    def lookups(self, request: HttpRequest, model_admin: Any) -> list[tuple[str, str]]:
        return [(name, name.capitalize()) for name in ("shipped", "edited", "added")]

    def queryset(self, request: HttpRequest, queryset: QuerySet[RuleEntry]) -> QuerySet[RuleEntry]:
        if not self.value():
            return queryset
        return queryset.filter(pk__in=[entry.pk for entry in queryset if _origin(entry) == self.value()])


def _origin(entry: RuleEntry) -> str:
    if entry.shipped is None:
        return "added"
    return "edited" if entry.is_edited else "shipped"


class EntryForm(forms.ModelForm):
    entry_kind: str

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.initial.update(entry_values(self.instance.as_rule() if self.instance.pk else None))

    def clean(self) -> None:
        rule = read_entry(self, self.entry_kind, self.instance.slug, site_book())
        if rule:
            for name, value in RuleEntry.columns_of(rule).items():
                setattr(self.instance, name, value)


@admin.register(RuleEntry)
class RuleEntryAdmin(admin.ModelAdmin):
    list_display = ["name", "kind", "origin", "is_retired"]
    list_filter = ["kind", Origin, "retired"]
    search_fields = ["name", "summary", "also", "slug"]
    actions = ["reset", "export_yaml", "export_json"]

    class Media:
        css = {"all": ["css/modifiers.css"]}
        js = ["js/modifier-rows.js"]

    def origin(self, entry: RuleEntry) -> str:
        return _origin(entry)

    @admin.display(description="Retired", ordering="retired")
    def is_retired(self, entry: RuleEntry) -> str:
        return "retired" if entry.retired else ""

    @admin.display(description="Against the shipped version")
    def edits(self, entry: RuleEntry) -> str:
        found = differences(Rule.model_validate(entry.shipped), entry.as_rule())
        return render_to_string("catalogue/_differences.html", {"differences": found})

    def _kind(self, request: HttpRequest, entry: RuleEntry | None) -> str:
        return entry.kind if entry else request.GET.get("kind", "")

    def get_readonly_fields(self, request: HttpRequest, obj: RuleEntry | None = None) -> list[str]:
        if obj is None:
            return []
        if obj.is_edited:
            return ["key", "edits"]
        return ["key"]

    def get_fields(self, request: HttpRequest, obj: RuleEntry | None = None) -> list[Any]:
        if obj and not self.has_change_permission(request, obj):
            return ["key", "name", "summary"]
        return [*self.get_readonly_fields(request, obj), *entry_fields(self._kind(request, obj), site_book())]

    def get_form(self, request: HttpRequest, obj: Any = None, change: bool = False, **kwargs: Any) -> Any:
        """Each kind of entry has fields of its own, so the form's class is made for the request."""
        kind = self._kind(request, obj)
        meta = type("Meta", (), {"model": RuleEntry, "fields": []})
        attributes = {"Meta": meta, "entry_kind": kind, **entry_fields(kind, site_book())}
        return type("EntryForm", (EntryForm,), attributes)

    def add_view(self, request: HttpRequest, form_url: str = "", extra_context: Any = None) -> HttpResponse:
        kinds = {kind: title for kind, title in KINDS.items() if kind not in FIXED_KINDS}
        chosen = self._kind(request, None)
        if chosen in kinds:
            return super().add_view(request, f"?kind={chosen}", extra_context)
        return self._page(request, "kinds", title="What kind of entry?", kinds=kinds)

    def has_delete_permission(self, request: HttpRequest, obj: RuleEntry | None = None) -> bool:
        """A shipped entry would come back, and sheets need those that they name. Both are retired instead."""
        is_spare = obj is not None and obj.shipped is None and not is_in_use(obj.key)
        return is_spare and super().has_delete_permission(request, obj)

    def save_model(self, request: HttpRequest, obj: RuleEntry, form: Any, change: bool) -> None:
        super().save_model(request, obj, form, change)
        catalogue_changed()

    def delete_model(self, request: HttpRequest, obj: RuleEntry) -> None:
        super().delete_model(request, obj)
        catalogue_changed()

    @admin.action(description="Reset to the shipped version", permissions=["change"])
    def reset(self, request: HttpRequest, queryset: QuerySet[RuleEntry]) -> None:
        number = curation.reset_to_shipped(queryset)
        self.message_user(request, f"Reset {counted(number, 'entry', 'entries')}.")

    @admin.action(description="Export as a YAML pack")
    def export_yaml(self, request: HttpRequest, queryset: QuerySet[RuleEntry]) -> HttpResponse:
        return pack_download(queryset, "rules", "yaml")

    @admin.action(description="Export as a JSON pack")
    def export_json(self, request: HttpRequest, queryset: QuerySet[RuleEntry]) -> HttpResponse:
        return pack_download(queryset, "rules", "json")

    def get_urls(self) -> list[URLPattern]:
        importing = path("import/", self.admin_site.admin_view(self.import_view), name="import_rules")
        return [importing, *super().get_urls()]

    def import_view(self, request: HttpRequest) -> HttpResponse:
        if request.method == "POST":
            form = SitePackForm(site_book(), request.POST, request.FILES)
        else:
            form = SitePackForm(site_book())
        if self.has_change_permission(request) and form.is_valid() and not form.shows_preview:
            rules = form.cleaned_data["rules"]
            curation.store_rules(rules)
            self.message_user(request, f"Imported {counted(len(rules), 'entry', 'entries')}.")
            return redirect("admin:catalogue_ruleentry_changelist")
        return self._page(request, "import", title="Import a rule pack", form=form)

    def _page(self, request: HttpRequest, name: str, **context: Any) -> HttpResponse:
        if not (self.has_add_permission(request) and self.has_change_permission(request)):
            raise PermissionDenied("Only a rule curator can do that.")
        context |= self.admin_site.each_context(request) | {"media": self.media}
        return render(request, f"admin/catalogue/ruleentry/{name}.html", context)
