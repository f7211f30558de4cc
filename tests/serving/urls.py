import hashlib
import threading
import time

from django.conf import settings
from django.contrib.auth.decorators import login_not_required
from django.db import connection
from django.http import HttpResponse, JsonResponse
from django.urls import path
from django.views.decorators.csrf import csrf_exempt

from campaigns.models import Campaign
from campaigns.web.downloads import download
from pw_site import urls

PART = b"x" * 100_000


def note(event):
    """Tell the test how far a request has come."""
    with (settings.DATA_DIR / "events").open("a") as file:
        print(event, file=file)


@csrf_exempt
@login_not_required
def echo(request, rest):
    note(f"echo {rest}")
    Campaign.objects.exists()
    response = JsonResponse(
        {
            "path": rest,
            "query": request.GET.dict(),
            "address": request.META["REMOTE_ADDR"],
            "scheme": request.scheme,
            "headers": dict(request.headers),
            "cookies": request.COOKIES,
            "body": hashlib.sha256(request.read()).hexdigest(),
            "thread": threading.get_ident(),
            "is_connection_reused": getattr(connection, "seen", None) is connection.connection,
        }
    )
    connection.seen = connection.connection
    response.set_cookie("first", "1")
    response.set_cookie("second", "2")
    return response


@csrf_exempt
@login_not_required
def hold(request, name):
    """Stands for a request that waits for a lock."""
    note(f"holding {name}")
    while not (settings.DATA_DIR / name).exists():
        time.sleep(0.02)
    Campaign.objects.get_or_create(slug=name, name=name)
    return HttpResponse("done")


@login_not_required
def long_download(request, name, count):
    def parts():
        note(f"began {name}")
        try:
            for _ in range(count):
                # As the chronicle's CSV does.
                Campaign.objects.exists()
                yield PART
        finally:
            note(f"ended {name}")

    return download("long", "application/octet-stream", parts())


urlpatterns = [
    path("echo/<path:rest>", echo),
    path("hold/<name>", hold),
    path("download/<name>/<int:count>", long_download),
    *urls.urlpatterns,
]
