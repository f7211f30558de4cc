from typing import Any, cast

from django.contrib import admin, messages
from django.contrib.auth.admin import UserAdmin
from django.core.exceptions import PermissionDenied
from django.db.models import QuerySet
from django.forms import modelform_factory
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render

from campaigns.models import Campaign
from catalogue.curation import CURATORS
from pw_site.accounts import leaving, resets
from pw_site.accounts.models import SignUpPolicy, User


@admin.register(User)
class AccountAdmin(UserAdmin):
    actions = ["make_reset_links"]

    def get_readonly_fields(self, request: HttpRequest, obj: Any = None) -> Any:
        # Whoever shuts an account out stays behind, as the site's admin and as the GM of last resort.
        if obj == request.user:
            return ["is_active", "is_staff", "is_superuser"]
        return []

    def has_delete_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        must_stay = obj is not None and (obj == request.user or leaving.is_last_admin(obj))
        return not must_stay and super().has_delete_permission(request, obj)

    def has_reset_permission(self, request: HttpRequest) -> bool:
        return cast(User, request.user).is_superuser

    def save_model(self, request: HttpRequest, obj: Any, form: Any, change: bool) -> None:
        if change and "is_active" in form.changed_data and not obj.is_active:
            _tell_heir(request, leaving.deactivate(obj, cast(User, request.user)))
        super().save_model(request, obj, form, change)

    def save_related(self, request: HttpRequest, form: Any, formsets: Any, change: bool) -> None:
        super().save_related(request, form, formsets, change)
        # The group's rights are no use to someone who cannot open the admin.
        User.objects.filter(pk=form.instance.pk, groups__name=CURATORS).update(is_staff=True)

    def delete_model(self, request: HttpRequest, obj: Any) -> None:
        _tell_heir(request, leaving.delete_account(obj, heir=cast(User, request.user)))

    def delete_queryset(self, request: HttpRequest, queryset: QuerySet[User]) -> None:
        for user in queryset:
            self.delete_model(request, user)

    @admin.action(description="Make a link that resets the password", permissions=["reset"])
    def make_reset_links(self, request: HttpRequest, queryset: QuerySet[User]) -> HttpResponse:
        links = [(user, resets.link_for(user) if user.is_active else "") for user in queryset]
        context = {"title": "Links that reset a password", "links": links, "hours": resets.HOURS}
        return render(
            request, "admin/accounts/reset_links.html", self.admin_site.each_context(request) | context
        )


def _tell_heir(request: HttpRequest, campaigns: list[Campaign]) -> None:
    for campaign in campaigns:
        messages.warning(
            request,
            f"{campaign.name} had no other GM, so you are its GM now. Hand it on from its People page.",
        )


@admin.register(SignUpPolicy)
class SignUpAdmin(admin.ModelAdmin):
    """One switch, in place of a list."""

    def has_add_permission(self, request: HttpRequest) -> bool:
        return False

    def changelist_view(self, request: HttpRequest, extra_context: Any = None) -> HttpResponse:
        if not self.has_change_permission(request):
            raise PermissionDenied("Only the site's admin can change that.")
        policy = SignUpPolicy.objects.first() or SignUpPolicy(pk=1)
        form_class = modelform_factory(SignUpPolicy, fields=["is_open"])
        form = form_class(request.POST if request.method == "POST" else None, instance=policy)
        if form.is_valid():
            form.save()
            messages.success(request, "Sign-up is open." if policy.is_open else "Sign-up is by invitation.")
            return redirect(request.path)
        context = self.admin_site.each_context(request) | {"title": "Sign-up", "form": form}
        return render(request, "admin/accounts/sign_up.html", context)
