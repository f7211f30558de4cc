from django.http import Http404, HttpRequest, HttpResponse
from django.urls import URLPattern, include, path

from pw_site.api import views
from pw_site.api.errors import explain
from pw_site.api.guard import open_to_any_origin
from pw_site.api.v1 import api

# django-ninja finds the API's prefix by this name.
ROOT = "api-root"


def _unknown(request: HttpRequest, rest: str) -> HttpResponse:
    return explain(request, Http404())


# django-ninja's own patterns, each behind the guard, and with the reference page at the root.
v1 = [
    path("", views.reference, name=ROOT),
    *(
        URLPattern(each.pattern, open_to_any_origin(each.callback), name=each.name)
        for each in api.urls[0]
        if isinstance(each, URLPattern) and each.name != ROOT
    ),
    path("<path:rest>", open_to_any_origin(_unknown), name="unknown"),
]

urlpatterns = [
    path("accounts/tokens/", views.api_tokens, name="api_tokens"),
    path("accounts/tokens/<slug:ref>/revoke/", views.revoke_token, name="revoke_api_token"),
    path("api/v1/", include((v1, "api"))),
]
