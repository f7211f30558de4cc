"""The API's pages for people."""

from django.contrib import messages
from django.contrib.auth.decorators import login_not_required
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods, require_POST, require_safe

from campaigns.engine.refusals import Refused
from pw_site.accounts.models import User
from pw_site.api import tokens
from pw_site.api.forms import TokenForm
from pw_site.api.models import Token
from pw_site.api.reference import Reference
from pw_site.api.v1 import api


@never_cache
@require_http_methods(["GET", "HEAD", "POST"])
def api_tokens(request: HttpRequest) -> HttpResponse:
    user = request.user
    assert isinstance(user, User)
    secret = ""
    form = TokenForm(user, request.POST or None)
    if form.is_valid():
        try:
            # Shown in this response: after a redirect it would have to be stored on the way.
            secret = tokens.issue(user, **form.cleaned_data)
            form = TokenForm(user)
        except Refused as refusal:
            form.add_error(refusal.field, refusal.message)
    issued = Token.objects.filter(user=user).select_related("campaign")
    context = {"form": form, "secret": secret, "tokens": issued, "most": tokens.MOST_TOKENS}
    return render(request, "api/tokens.html", context, status=422 if form.errors else 200)


@require_POST
def revoke_token(request: HttpRequest, ref: str) -> HttpResponse:
    deleted, _ = Token.objects.filter(user=request.user.pk, ref=ref).delete()
    if deleted:
        messages.success(request, "The token is revoked.")
    return redirect("api_tokens")


@login_not_required
@require_safe
def reference(request: HttpRequest) -> HttpResponse:
    return render(request, "api/reference.html", {"reference": Reference(api.get_openapi_schema())})
