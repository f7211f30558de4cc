"""Static files are addressed as /static/HASH/js/site.js, and cached for good.

The hash names a folder, and not each file, so that a script's imports and a stylesheet's URLs follow it with
no rewriting, and a page never mixes the files of two releases.
"""

from collections.abc import Callable
from pathlib import Path
from typing import Any
from wsgiref.headers import Headers

from csp.utils import build_policy
from django.conf import settings
from django.contrib.staticfiles import finders
from whitenoise import WhiteNoise
from whitenoise.storage import CompressedStaticFilesStorage

from pw_site.release import release


class ReleaseStorage(CompressedStaticFilesStorage):  # type: ignore[misc]
    def url(self, name: str) -> str:
        # A developer's files change under a running server.
        return str(super().url(name if settings.DEBUG else f"{release()}/{name}"))


def with_static_files(django: Callable[..., Any], *, collected: bool) -> Any:
    """Answer /static/ ahead of Django, from the compressed copies that `serve` collects or the sources."""
    hashed = f"{settings.STATIC_URL}{release()}/"
    application = WhiteNoise(
        django,
        autorefresh=settings.DEBUG,
        add_headers_function=_add_policy,
        immutable_file_test=lambda path, url: url.startswith(hashed),
        mimetypes={".webmanifest": "application/manifest+json"},
    )
    for folder in _folders(collected):
        application.add_files(folder, hashed)
        # For what was linked or installed under a plain address. These are cached for a minute.
        application.add_files(folder, settings.STATIC_URL)
    return application


def _folders(collected: bool) -> list[Path]:
    if collected and settings.STATIC_ROOT.is_dir():
        return [settings.STATIC_ROOT]
    storages = [each for finder in finders.get_finders() for each in getattr(finder, "storages", {}).values()]
    return [Path(storage.location) for storage in storages]


def _add_policy(headers: Headers, path: str, url: str) -> None:
    # An SVG that is opened by itself is a document.
    headers["Content-Security-Policy"] = build_policy()
