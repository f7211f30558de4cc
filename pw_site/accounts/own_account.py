"""What users change about their own accounts. Each change that bears on logging in asks for the password."""

from collections.abc import Callable

from django import forms
from django.conf import settings
from django.contrib import messages
from django.contrib.auth import logout, update_session_auth_hash
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.http import url_has_allowed_host_and_scheme

from campaigns.engine.refusals import Refused
from pw_site.accounts import leaving
from pw_site.accounts.forms import EmailForm, OwnerForm, PasswordForm, TimeZoneForm
from pw_site.accounts.models import User
from pw_site.accounts.throttles import PASSWORDS, View
from pw_site.accounts.views import form_methods


def _owners_view(view: Callable[[HttpRequest, User], HttpResponse]) -> View:
    @form_methods
    def guarded(request: HttpRequest) -> HttpResponse:
        assert isinstance(request.user, User)
        if request.method == "POST" and PASSWORDS.is_spent(request.user.pk):
            return PASSWORDS.refusal(request)
        return view(request, request.user)

    return guarded


def _accepts(form: forms.BaseForm, user: User) -> bool:
    """Whether the form is valid. A wrong password counts towards the throttle."""
    if form.has_error("old_password", "password_incorrect"):
        PASSWORDS.strike(user.pk)
    return form.is_valid()


@_owners_view
def change_password(request: HttpRequest, user: User) -> HttpResponse:
    form = PasswordForm(user, request.POST or None)
    if _accepts(form, user):
        update_session_auth_hash(request, form.save())
        messages.success(request, "Your password is changed, and any API tokens are revoked.")
        return redirect("home")
    return render(request, "accounts/password.html", {"form": form})


@_owners_view
def account(request: HttpRequest, user: User) -> HttpResponse:
    form = EmailForm(user, request.POST or None)
    if _accepts(form, user):
        user.email = form.cleaned_data["email"]
        user.save(update_fields=["email"])
        messages.success(request, "Your address is saved." if user.email else "No address is kept for you.")
        return redirect("account")
    return render(request, "accounts/account.html", {"form": form, "sends_mail": settings.SENDS_MAIL})


@_owners_view
def delete_account(request: HttpRequest, user: User) -> HttpResponse:
    form = OwnerForm(user, request.POST or None)
    if _accepts(form, user):
        try:
            leaving.delete_account(user)
        except Refused as refusal:
            form.add_error(None, refusal.message)
        else:
            logout(request)
            messages.success(request, "Your account is deleted.")
            return redirect("login")
    return render(request, "accounts/delete.html", {"form": form, "run_alone": leaving.run_only_by(user)})


@form_methods
def time_zone(request: HttpRequest) -> HttpResponse:
    user = request.user
    assert isinstance(user, User)
    form = TimeZoneForm(request.POST or None, initial={"zone": user.time_zone})
    if form.is_valid():
        user.time_zone = form.cleaned_data["zone"]
        user.save(update_fields=["time_zone"])
        messages.success(request, "Your time zone is saved.")
        back = request.GET.get("next", "")
        is_ours = back.startswith("/") and url_has_allowed_host_and_scheme(back, None)
        return redirect(back if is_ours else "account")
    return render(request, "accounts/time_zone.html", {"form": form})
