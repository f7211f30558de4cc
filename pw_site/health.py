"""`/healthz`: whether this process could take a move now, and if not, why."""

import os
import tempfile
import time
from collections.abc import Callable
from functools import cache
from pathlib import Path

from django.conf import settings
from django.contrib.auth.decorators import login_not_required
from django.db import Error, connection
from django.db.migrations.loader import MigrationLoader
from django.db.migrations.recorder import MigrationRecorder
from django.http import HttpRequest, HttpResponse
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from pw_site import troubles
from pw_site.troubles import Trouble, trouble_behind

PROBE = bytes(64 * 1024)
# No probe can tell that Postgres's disk is full, so a write that failed counts until one works, or this long.
REMEMBER_SECONDS = 60
_failed_writes: dict[Trouble, float] = {}


def note(trouble: Trouble) -> None:
    # One large upload can overflow the temporary folder of a site that is otherwise well.
    if not trouble.passes and trouble is not troubles.TEMPORARY_FOLDER:
        _failed_writes[trouble] = time.monotonic()


class HealthCheck:
    """Answers before the host and the scheme are checked, since a checker calls by address, over HTTP."""

    def __init__(self, get_response: Callable[[HttpRequest], HttpResponse]) -> None:
        self.get_response = get_response

    def __call__(self, request: HttpRequest) -> HttpResponse:
        if request.path_info == "/healthz" and request.method in ("GET", "HEAD"):
            return healthz(request)
        response = self.get_response(request)
        if "PW-News" in response.headers:
            _failed_writes.clear()
        return response


@login_not_required
@require_safe
@never_cache
def healthz(request: HttpRequest) -> HttpResponse:
    wrong = _folder_trouble() or _database_trouble() or _recent_trouble()
    return HttpResponse(str(wrong or "ok"), status=503 if wrong else 200, content_type="text/plain")


def _folder_trouble() -> Trouble | None:
    try:
        _try_writing_in(settings.DATA_DIR)
        if connection.vendor == "sqlite":
            database = Path(connection.settings_dict["NAME"])
            _try_writing_in(database.parent)
            if not os.access(database, os.W_OK):
                return troubles.READ_ONLY
    except OSError as error:
        return trouble_behind(error) or troubles.READ_ONLY
    return None


def _try_writing_in(folder: Path) -> None:
    with tempfile.TemporaryFile(dir=folder) as probe:
        probe.write(PROBE)


def _database_trouble() -> Trouble | str | None:
    try:
        if not _shipped_migrations() <= MigrationRecorder(connection).applied_migrations().keys():
            return "migrations pending"
        if connection.vendor == "postgresql":
            with connection.cursor() as cursor:
                cursor.execute("SHOW transaction_read_only")
                if cursor.fetchone() == ("on",):
                    return troubles.POSTGRES_READ_ONLY
    except Error as error:
        trouble = trouble_behind(error)
        return trouble if trouble and not trouble.passes else "database unreachable"
    return None


@cache
def _shipped_migrations() -> set[tuple[str, str]]:
    return set(MigrationLoader(None).graph.nodes)


def _recent_trouble() -> Trouble | None:
    for trouble, failed_at in list(_failed_writes.items()):
        if time.monotonic() - failed_at < REMEMBER_SECONDS:
            return trouble
    return None
