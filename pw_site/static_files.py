from collections.abc import Callable, Iterable
from typing import Any

from django.conf import settings
from django.contrib.staticfiles import finders
from whitenoise import WhiteNoise


def _not_found(environ: dict[str, Any], start_response: Callable[..., Any]) -> Iterable[bytes]:
    start_response("404 Not Found", [("Content-Type", "text/plain")])
    return [b"Not found"]


def static_files(fallback: Callable[..., Any] = _not_found, *, collected: bool) -> Any:
    """A WSGI application for /static/: the compressed copies that `serve` collects, or the sources."""
    application = WhiteNoise(fallback, autorefresh=settings.DEBUG)
    if collected and settings.STATIC_ROOT.is_dir():
        application.add_files(settings.STATIC_ROOT, settings.STATIC_URL)
        return application
    for finder in finders.get_finders():
        for storage in getattr(finder, "storages", {}).values():
            application.add_files(storage.location, settings.STATIC_URL)
    return application
