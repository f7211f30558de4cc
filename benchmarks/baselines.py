from django.db import transaction
from django.db.models import F
from django.http import HttpRequest, HttpResponse
from django.urls import path

from campaigns.models import Campaign
from pw_site import urls


def bare_view(request: HttpRequest) -> HttpResponse:
    return HttpResponse(Campaign.objects.get(slug="demo").name)


def bare_post(request: HttpRequest) -> HttpResponse:
    with transaction.atomic():
        row = Campaign.objects.select_for_update().get(slug="spare")
        Campaign.objects.filter(pk=row.pk).update(game_session=F("game_session") + 1)
    return HttpResponse(status=204)


urlpatterns = [path("bare/", bare_view), path("bare/post/", bare_post), *urls.urlpatterns]
