"""Turns the host's environment variables into settings, or says which one is wrong."""

import errno
import os
import re
import secrets
import tempfile
import warnings
from dataclasses import dataclass, field
from email.utils import parseaddr
from pathlib import Path
from typing import Any
from urllib.parse import unquote, urlsplit

import environ
import platformdirs
from django.core.exceptions import ImproperlyConfigured

from pw_site import container

# In each process. The two connections that requests cannot take are for backups, Discord and the purge.
REQUEST_THREADS = 8
POSTGRES_CONNECTIONS = REQUEST_THREADS + 2

_DEFAULT_PORTS = {"http": 80, "https": 443}
_MAIL_PORTS = {"smtp": 25, "smtp+tls": 587, "smtp+ssl": 465}
_HOST = re.compile(r"[a-z0-9.-]+|[a-f0-9:.]+")


def _unusable(what: Path, error: OSError) -> ImproperlyConfigured:
    if error.errno in (errno.ENOSPC, errno.EDQUOT):
        fix = "Free some space on that disk"
    else:
        fix = "Name a folder that this user may read and write"
    return ImproperlyConfigured(f"PW_DATA_DIR: cannot use {what} ({error.strerror}). {fix}.")


def data_dir() -> Path:
    path = Path(os.environ.get("PW_DATA_DIR") or platformdirs.user_data_dir("pw-site")).expanduser().resolve()
    try:
        path.mkdir(mode=0o700, parents=True, exist_ok=True)
    except OSError as error:
        raise _unusable(path, error) from error
    return path


def secret_key(folder: Path) -> str:
    if given := os.environ.get("PW_SECRET_KEY"):
        return given
    path = folder / "secret_key"
    try:
        if not path.exists():
            _make_key(path)
        key = path.read_text(encoding="utf-8", errors="replace").strip()
    except OSError as error:
        raise _unusable(path, error) from error
    if not key:
        raise ImproperlyConfigured(f"PW_DATA_DIR: {path} is empty. Delete it, and the site makes a new key.")
    return key


def _make_key(path: Path) -> None:
    handle, name = tempfile.mkstemp(dir=path.parent)
    draft = Path(name)
    try:
        with os.fdopen(handle, "w", encoding="utf-8") as file:
            file.write(secrets.token_urlsafe(50))
        try:
            # Linking a finished file means that processes which start together agree on one key.
            os.link(draft, path)
        except OSError:
            # Another process came first, or the disk has no links, as a FAT drive or a shared folder.
            if not path.exists():
                draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)


def site_url() -> str:
    """The site's origin as a browser would send it, or nothing."""
    given = os.environ.get("PW_SITE_URL", "").strip() or container.platform_address()
    return origin_of(given, "PW_SITE_URL") if given else ""


def origin_of(given: str, setting: str) -> str:
    wrong = ImproperlyConfigured(f"{setting} should look like https://play.example.org, not {given!r}.")
    try:
        parts = urlsplit(given.lower())
        host = (parts.hostname or "").encode("idna").decode()
        port = parts.port
    except ValueError:
        raise wrong from None
    has_path_or_user = parts.path.strip("/") or "@" in parts.netloc
    if parts.scheme not in _DEFAULT_PORTS or not _HOST.fullmatch(host) or has_path_or_user:
        raise wrong
    origin = f"{parts.scheme}://{host_in_url(host)}"
    if port in (None, _DEFAULT_PORTS[parts.scheme]):
        return origin
    return f"{origin}:{port}"


def host_in_url(host: str) -> str:
    """An IPv6 address goes in brackets."""
    return f"[{host}]" if ":" in host else host


def daily_backups() -> int:
    given = os.environ.get("PW_DAILY_BACKUPS", "").strip() or "14"
    if not re.fullmatch("[0-9]{1,4}", given):
        raise ImproperlyConfigured(f"PW_DAILY_BACKUPS is how many to keep, from 0 to 9999, not {given!r}.")
    return int(given)


def _read_database_url(url: str) -> dict[str, Any]:
    # Neither the message nor the parser's warnings may repeat the URL: it holds a password.
    wrong = ImproperlyConfigured("DATABASE_URL should look like postgres://user:password@host/database.")
    if not url.startswith(("postgres://", "postgresql://", "sqlite://")):
        raise wrong
    try:
        with warnings.catch_warnings(action="ignore"):
            config: dict[str, Any] = environ.Env.db_url_config(url)
    except ValueError:
        raise wrong from None
    if config.get("NAME") in (None, "", ":memory:"):
        raise wrong
    return config


def _require_postgres_driver() -> None:
    try:
        import psycopg  # noqa: F401
    except ImportError:
        raise ImproperlyConfigured(
            "DATABASE_URL asks for Postgres, but this machine has no driver for it. Install Postgres's "
            "client library (libpq5 on Debian and Raspberry Pi OS), or unset DATABASE_URL to use SQLite."
        ) from None


def database(folder: Path) -> dict[str, Any]:
    config: dict[str, Any] = {"ENGINE": "django.db.backends.sqlite3", "NAME": str(folder / "site.sqlite3")}
    if url := os.environ.get("DATABASE_URL", "").strip():
        config = _read_database_url(url)
    options = config.setdefault("OPTIONS", {})
    if "sqlite" in config["ENGINE"]:
        # IMMEDIATE makes parallel writers queue; by default the later ones fail.
        options.update(transaction_mode="IMMEDIATE", timeout=20, init_command="PRAGMA journal_mode=WAL")
        # A new connection parses the whole schema again, so each thread keeps its own. A restore rewrites
        # the tables inside the same file, which open connections follow.
        config["CONN_MAX_AGE"] = None
    else:
        _require_postgres_driver()
        # By default the pool doubles its pauses for five minutes, and sleeps on long after Postgres is back.
        options["pool"] = {
            "min_size": 1,
            "max_size": POSTGRES_CONNECTIONS,
            "timeout": 10,
            "reconnect_timeout": 4,
        }
        options.setdefault("connect_timeout", 10)
        config["CONN_HEALTH_CHECKS"] = True
    return config


@dataclass(frozen=True)
class Mail:
    scheme: str
    host: str
    port: int
    user: str
    password: str = field(repr=False)
    sender: str


def mail(site: str) -> Mail | None:
    url = os.environ.get("PW_MAIL_URL", "").strip()
    sender = os.environ.get("PW_MAIL_FROM", "").strip()
    if not url:
        return None
    wrong = ImproperlyConfigured(
        "PW_MAIL_URL should look like smtp+tls://user:password@host:587, "
        "or start with smtp+ssl:// or smtp://."
    )
    try:
        parts = urlsplit(url)
        port = parts.port
    except ValueError:
        raise wrong from None
    if parts.scheme not in _MAIL_PORTS or not parts.hostname or parts.path.strip("/"):
        raise wrong
    if not re.fullmatch(r"[^@\s]+@[^@\s]+", parseaddr(sender)[1]):
        raise ImproperlyConfigured(
            "PW_MAIL_FROM should be the address that mail comes from, as in play@example.org."
        )
    if not site:
        raise ImproperlyConfigured("PW_MAIL_URL needs PW_SITE_URL, for the links in its mail.")
    return Mail(
        scheme=parts.scheme,
        host=parts.hostname,
        port=port or _MAIL_PORTS[parts.scheme],
        user=unquote(parts.username or ""),
        password=unquote(parts.password or ""),
        sender=sender,
    )
