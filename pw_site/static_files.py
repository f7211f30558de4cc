from collections.abc import Callable
from typing import Any
from wsgiref.headers import Headers

from csp.utils import build_policy
from django.conf import settings
from django.contrib.staticfiles import finders
from whitenoise import WhiteNoise


def with_static_files(django: Callable[..., Any], *, collected: bool) -> Any:
    """Answer /static/ ahead of Django, from the compressed copies that `serve` collects or the sources."""
    application = WhiteNoise(django, autorefresh=settings.DEBUG, add_headers_function=_add_policy)
    if collected and settings.STATIC_ROOT.is_dir():
        application.add_files(settings.STATIC_ROOT, settings.STATIC_URL)
        return application
    for finder in finders.get_finders():
        for storage in getattr(finder, "storages", {}).values():
            application.add_files(storage.location, settings.STATIC_URL)
    return application


def _add_policy(headers: Headers, path: str, url: str) -> None:
    # An SVG that is opened by itself is a document.
    headers["Content-Security-Policy"] = build_policy()
