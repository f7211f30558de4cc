"""Tells one release's pages from another's."""

import hashlib
from functools import cache
from pathlib import Path

from django.conf import settings
from django.contrib.staticfiles import finders


@cache
def release() -> str:
    """A hash of all that a browser may hold on to: the static files, and the templates that use them."""
    digest = hashlib.sha256()
    for name, path in sorted([*_static_files(), *_templates()]):
        digest.update(name.encode())
        digest.update(path.read_bytes())
    return digest.hexdigest()[:10]


def _static_files() -> list[tuple[str, Path]]:
    found = []
    for finder in finders.get_finders():
        for name, storage in finder.list([".*", "*~"]):
            found.append((name, Path(storage.path(name))))
    return found


def _templates() -> list[tuple[str, Path]]:
    folder = settings.ASSET_DIR / "templates"
    return [(path.relative_to(folder).as_posix(), path) for path in folder.rglob("*.html")]
