from django.contrib import messages
from django.contrib.auth import login, update_session_auth_hash
from django.contrib.auth.decorators import login_not_required
from django.db import IntegrityError, transaction
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_http_methods

from campaigns import queries
from campaigns.moves.members import join_campaign
from campaigns.web.responses import problem
from pw_site.accounts.first_admin import opens_setup
from pw_site.accounts.forms import PasswordForm, SignUpForm
from pw_site.accounts.models import User

form_methods = require_http_methods(["GET", "HEAD", "POST"])


def _sign_up(request: HttpRequest, form: SignUpForm, *, admin: bool = False) -> bool:
    if not form.is_valid():
        return False
    user = form.save(commit=False)
    user.is_staff = user.is_superuser = admin
    try:
        with transaction.atomic():
            user.save()
    except IntegrityError:
        form.add_error("username", "That name was taken a moment ago. If that was you, log in.")
        return False
    login(request, user)
    return True


@login_not_required
@form_methods
def setup(request: HttpRequest, token: str) -> HttpResponse:
    if not opens_setup(token):
        return problem(request, 404, "This link no longer works", "If the site has its admin, log in.")
    form = SignUpForm(request.POST or None)
    if _sign_up(request, form, admin=True):
        return redirect("home")
    return render(request, "accounts/setup.html", {"form": form})


@login_not_required
@form_methods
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


@form_methods
def change_password(request: HttpRequest) -> HttpResponse:
    form = PasswordForm(request.user, request.POST or None)
    if form.is_valid():
        update_session_auth_hash(request, form.save())
        messages.success(request, "Your password is changed.")
        return redirect("home")
    return render(request, "accounts/password.html", {"form": form})
