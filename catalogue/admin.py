from collections.abc import Sequence
from copy import copy
from typing import Any

from django import forms
from django.contrib import admin
from django.core.exceptions import PermissionDenied, ValidationError
from django.db.models import QuerySet
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.template.loader import render_to_string
from django.urls import URLPattern, path

from campaigns.engine.refusals import digest
from campaigns.rules.sums import counted
from catalogue import curation
from catalogue.forms.entries import entry_fields, entry_values, read_entry, rows_to_check, version_field
from catalogue.forms.packs import SitePackForm
from catalogue.models import CONTENT, RuleEntry, catalogue_changed
from catalogue.moves import version_of_rule
from catalogue.queries import is_in_use, site_book
from catalogue.rules.entries import FIXED_KINDS, KINDS, Rule
from catalogue.rules.wording import Difference, differences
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


def _edits_to(entry: RuleEntry) -> list[Difference]:
    return differences(Rule.model_validate(entry.shipped), entry.as_rule())


class EntryForm(forms.ModelForm):
    entry_kind: str
    rows_read: Sequence[str] = ()

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.initial.update(entry_values(self.instance.as_rule() if self.instance.pk else None))

    def clean(self) -> None:
        rule = read_entry(self, self.entry_kind, self.instance.slug, site_book())
        if rule is None:
            return
        self._stop_to_show_the_rows()
        if self.instance.pk:
            self._stop_at_a_conflict(rule)
        for name, value in RuleEntry.columns_of(rule).items():
            setattr(self.instance, name, value)

    def _send_back(self, name: str, value: str) -> None:
        data = copy(self.data)
        data[name] = value  # type: ignore[index]
        self.data = data

    def _stop_to_show_the_rows(self) -> None:
        """Saving the same rows again goes ahead."""
        rows_read = rows_to_check(self, self.instance.as_rule() if self.instance.pk else None)
        version = digest(*rows_read)
        if "check" in self.data and "rows" in self.fields and not rows_read:
            raise ValidationError("Nothing is saved yet. The rows have not changed.")
        if rows_read and ("check" in self.data or self.cleaned_data["rows_seen"] != version):
            self.rows_read = rows_read
            self._send_back("rows_seen", version)
            raise ValidationError("Nothing is saved yet. Check the rows and odds that were read, then save.")

    def _stop_at_a_conflict(self, rule: Rule) -> None:
        """Once: the form comes back as it was typed, and saving it again goes ahead."""
        current = RuleEntry.objects.select_for_update().get(pk=self.instance.pk).as_rule()
        changes = differences(current, rule)
        if not changes or self.cleaned_data["based_on"] in ("", version_of_rule(current)):
            return
        self._send_back("based_on", version_of_rule(current))
        raise ValidationError(
            [
                "Someone else saved this while you were typing. Merge the two, or save again to keep yours.",
                *(
                    f"{part.capitalize()}. Theirs: {' / '.join(old)} Yours: {' / '.join(new)}"
                    for part, old, new in changes
                ),
            ]
        )


def _form_fields(kind: str, entry: RuleEntry | None) -> dict[str, forms.Field]:
    fields = entry_fields(kind, site_book())
    if kind == "table":
        fields["rows_seen"] = forms.SlugField(required=False, max_length=40, widget=forms.HiddenInput)
    if entry:
        fields["based_on"] = version_field(entry.as_rule())
    return fields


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
        return render_to_string("catalogue/_differences.html", {"differences": _edits_to(entry)})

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
        return [*self.get_readonly_fields(request, obj), *_form_fields(self._kind(request, obj), obj)]

    def get_form(self, request: HttpRequest, obj: Any = None, change: bool = False, **kwargs: Any) -> Any:
        """Each kind of entry has fields of its own, so the form's class is made for the request."""
        kind = self._kind(request, obj)
        # `Rule` checks the columns. Left to the model, they would be called blank whenever it refuses.
        meta = type("Meta", (), {"model": RuleEntry, "exclude": CONTENT})
        attributes = {"Meta": meta, "entry_kind": kind, **_form_fields(kind, obj)}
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
    def reset(self, request: HttpRequest, queryset: QuerySet[RuleEntry]) -> HttpResponse | None:
        """It asks first, and again if an entry was edited after the question."""
        edited = [entry for entry in queryset if entry.is_edited]
        version = digest(*(version_of_rule(entry.as_rule()) for entry in edited))
        if edited and request.POST.get("confirmed") != version:
            edits = [(entry, _edits_to(entry)) for entry in edited]
            return self._draw(
                request, "reset", title="Reset to the shipped version?", edits=edits, version=version
            )
        number = curation.reset_to_shipped(edited)
        self.message_user(request, f"Reset {counted(number, 'entry', 'entries')}.")
        return None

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
        return self._draw(request, name, **context)

    def _draw(self, request: HttpRequest, name: str, **context: Any) -> HttpResponse:
        context |= self.admin_site.each_context(request) | {"media": self.media}
        return render(request, f"admin/catalogue/ruleentry/{name}.html", context)
