"""The ways in: logging in, signing up and resetting a password."""

from typing import Any

from axes.utils import reset as unlock
from django.conf import settings
from django.contrib import messages
from django.contrib.auth import login
from django.contrib.auth.decorators import login_not_required
from django.contrib.auth.views import LoginView
from django.db import IntegrityError, transaction
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_http_methods

from campaigns import queries
from campaigns.moves.members import join_campaign
from campaigns.web.responses import problem
from pw_site.accounts import resets
from pw_site.accounts.first_admin import opens_setup
from pw_site.accounts.forms import ForgottenForm, LoginForm, ResetForm, SignUpForm
from pw_site.accounts.models import User, sign_up_is_open
from pw_site.accounts.throttles import RESETS_ASKED, SIGN_UPS, address_of, secret_link

form_methods = require_http_methods(["GET", "HEAD", "POST"])


class LogIn(LoginView):
    template_name = "accounts/login.html"
    authentication_form = LoginForm

    def get_context_data(self, **kwargs: Any) -> dict[str, Any]:
        return super().get_context_data(sign_up_is_open=sign_up_is_open(), **kwargs)


def _log_in(request: HttpRequest, user: User) -> None:
    login(request, user, "django.contrib.auth.backends.ModelBackend")


def _sign_up(request: HttpRequest, form: SignUpForm, *, admin: bool = False) -> bool:
    if not form.is_valid():
        return False
    if SIGN_UPS.is_spent(address_of(request)):
        form.add_error(None, f"One network can make {SIGN_UPS.most} accounts an hour. Try again later.")
        return False
    user = form.save(commit=False)
    user.is_staff = admin
    user.is_superuser = admin
    try:
        with transaction.atomic():
            user.save()
    except IntegrityError:
        form.add_error("username", "That name was taken a moment ago. If that was you, log in.")
        return False
    SIGN_UPS.strike(address_of(request))
    _log_in(request, user)
    return True


@login_not_required
@form_methods
@secret_link
def setup(request: HttpRequest, token: str) -> HttpResponse:
    if not opens_setup(token):
        return problem(request, 404, "This link no longer works", "If the site has its admin, log in.")
    form = SignUpForm(request.POST or None)
    if _sign_up(request, form, admin=True):
        return redirect("home")
    return render(request, "accounts/setup.html", {"form": form})


@login_not_required
@form_methods
@secret_link
def join(request: HttpRequest, token: str) -> HttpResponse:
    invitation = queries.open_invitation(token)
    if invitation is None:
        return problem(request, 404, "This invitation has ended", "Ask your GM for a new link.")
    form = SignUpForm(request.POST or None)
    if request.method == "POST" and (request.user.is_authenticated or _sign_up(request, form)):
        assert isinstance(request.user, User)
        join_campaign(request.user, invitation)
        return redirect("table", invitation.campaign.slug)
    return render(request, "accounts/join.html", {"form": form, "invitation": invitation})


@login_not_required
@form_methods
def sign_up(request: HttpRequest) -> HttpResponse:
    if not sign_up_is_open():
        return problem(request, 403, "This site is by invitation", "Ask your GM for an invitation link.")
    form = SignUpForm(request.POST or None)
    if _sign_up(request, form):
        return redirect("home")
    return render(request, "accounts/sign_up.html", {"form": form})


@login_not_required
@form_methods
def forgotten_password(request: HttpRequest) -> HttpResponse:
    form = ForgottenForm(request.POST or None)
    if settings.SENDS_MAIL and form.is_valid():
        address = address_of(request)
        if RESETS_ASKED.is_spent(address):
            return RESETS_ASKED.refusal(request)
        RESETS_ASKED.strike(address)
        resets.mail_links(form.cleaned_data["who"])
        messages.success(request, "If that account has an e-mail address, a link is on its way there.")
        return redirect("login")
    return render(request, "accounts/forgotten.html", {"form": form, "sends_mail": settings.SENDS_MAIL})


@login_not_required
@form_methods
@secret_link
def reset_password(request: HttpRequest, number: int, token: str) -> HttpResponse:
    user = resets.owner_of(number, token)
    if user is None:
        advice = f"It works once, within {resets.HOURS} hours. Ask for a new one."
        return problem(request, 404, "This link no longer works", advice)
    form = ResetForm(user, request.POST or None)
    if form.is_valid():
        form.save()
        unlock(username=user.username)
        _log_in(request, user)
        messages.success(request, "Your password is changed, and any API tokens are revoked.")
        return redirect("home")
    return render(request, "accounts/reset.html", {"form": form, "owner": user})
