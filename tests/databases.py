"""Databases that are built once and then copied, because migrating one or playing the demo takes seconds.

A template is kept between runs, and built again when a file that it is made from changes. SQLite's are in
`.test-databases/`, and Postgres's are beside the database in DATABASE_URL.
Every database here is named by its URL.
"""

import hashlib
import os
import secrets
import sqlite3
import subprocess
import sys
import tempfile
from contextlib import closing, contextmanager
from dataclasses import dataclass
from datetime import date
from functools import cache
from pathlib import Path
from urllib.parse import urlsplit

import psycopg
from django.core.files import locks

ROOT = Path(__file__).resolve().parents[1]
FOLDER = ROOT / ".test-databases"
DEMO_PASSWORD = "a long enough password"
APPS = (
    "pw_site",
    "side_games",
    "play",
    "princesses",
    "factions",
    "kingdoms",
    "catalogue",
    "campaigns",
    "dice",
)


@dataclass(frozen=True)
class Template:
    name: str
    command: tuple
    """What `manage.py` runs to build it."""
    made_from: tuple
    """Patterns of files."""
    starts_from: "Template | None" = None


MIGRATED = Template(
    name="migrated",
    command=("shell", "--command", "from pw_site.startup import prepare_database; prepare_database()"),
    made_from=(
        *(f"{app}/**/migrations/*.py" for app in APPS),
        "fixtures/*",
        "requirements.txt",
        "catalogue/curation.py",
        "catalogue/models.py",
        "catalogue/rules/*.py",
        "catalogue/shipped.py",
        "pw_site/startup.py",
        "pw_site/upgrades/recording.py",
    ),
)
"""A site that was only started: the tables and the shipped rules."""

DEMO = Template(
    name="demo",
    command=("demo", "--game-sessions", "2", "--password", DEMO_PASSWORD),
    made_from=(*MIGRATED.made_from, *(f"{app}/**/*.py" for app in APPS)),
    starts_from=MIGRATED,
)
"""The same, with two game sessions of the demo."""


class SQLite:
    def url_of(self, name, folder=FOLDER):
        return f"sqlite:///{folder / name}.sqlite3"

    def name_in(self, url):
        """The database's NAME in Django's settings."""
        return url.removeprefix("sqlite:///")

    def names(self):
        return [path.stem for path in FOLDER.glob("*.sqlite3")]

    def create(self, url):
        Path(self.name_in(url)).touch()

    def copy(self, source, target):
        # Unlike a copy of the file, this is safe while another thread has the target open.
        with closing(self._connect(source)) as original, closing(self._connect(target)) as duplicate:
            duplicate.execute("PRAGMA synchronous=OFF")
            original.backup(duplicate)

    def rename(self, source, target):
        self.copy(source, target)
        self.drop(source)

    def drop(self, url):
        for suffix in ("", "-wal", "-shm"):
            Path(self.name_in(url) + suffix).unlink(missing_ok=True)

    def _connect(self, url):
        return sqlite3.connect(self.name_in(url))


@dataclass(frozen=True)
class Postgres:
    server_url: str

    def url_of(self, name, folder=None):
        parts = urlsplit(self.server_url)
        return f"{parts.scheme}://{parts.netloc}/{name}?{parts.query}".removesuffix("?")

    def name_in(self, url):
        return urlsplit(url).path.removeprefix("/")

    def names(self):
        return [name for (name,) in self._execute("SELECT datname FROM pg_database")]

    def create(self, url):
        self._execute(f"CREATE DATABASE {self.name_in(url)}")

    def copy(self, source, target):
        self.drop(target)
        self._execute(f"CREATE DATABASE {self.name_in(target)} TEMPLATE {self.name_in(source)}")

    def rename(self, source, target):
        self._execute(f"ALTER DATABASE {self.name_in(source)} RENAME TO {self.name_in(target)}")

    def drop(self, url):
        self._execute(f"DROP DATABASE IF EXISTS {self.name_in(url)} WITH (FORCE)")

    def _execute(self, sql):
        with psycopg.connect(self.url_of("postgres"), autocommit=True) as connection:
            cursor = connection.execute(sql)
            return cursor.fetchall() if cursor.description else []


SQLITE = SQLite()
_GIVEN_URL = os.environ.get("DATABASE_URL", "")
ENGINE = Postgres(_GIVEN_URL) if _GIVEN_URL.startswith("postgres") else SQLITE
"""The one that this run of the tests is on."""


@contextmanager
def copy_of(template, folder):
    """The URL of a new database that holds what the template does, or no tables at all if it is None."""
    url = ENGINE.url_of(f"pw_test_{secrets.token_hex(6)}", folder)
    try:
        if template:
            fill(url, template)
        else:
            ENGINE.create(url)
        yield url
    finally:
        ENGINE.drop(url)


def fill(url, template, engine=ENGINE):
    """Replace all that a database holds."""
    engine.copy(_built(template, engine), url)


@cache
def _built(template, engine):
    # Checkouts may share a Postgres, and each clears away only its own templates.
    prefix = f"pw_{template.name}_{hashlib.sha256(bytes(ROOT)).hexdigest()[:8]}_"
    name = prefix + _fingerprint(template)
    with _one_process_at_a_time(template):
        names = engine.names()
        if name not in names:
            for stale in names:
                if stale.startswith(prefix):
                    engine.drop(engine.url_of(stale))
            draft = engine.url_of(prefix + "draft")
            _build(template, engine, draft)
            engine.rename(draft, engine.url_of(name))
    return engine.url_of(name)


def _fingerprint(template):
    # The date is in it because the demo's rows hold times, and some things expire.
    digest = hashlib.sha256(f"{date.today()} {template.command}".encode())
    for path in sorted({path for pattern in template.made_from for path in ROOT.glob(pattern)}):
        digest.update(bytes(path) + path.read_bytes())
    return digest.hexdigest()[:16]


@contextmanager
def _one_process_at_a_time(template):
    FOLDER.mkdir(exist_ok=True)
    with (FOLDER / f"{template.name}.lock").open("w") as file:
        locks.lock(file, locks.LOCK_EX)
        yield


def _build(template, engine, url):
    if template.starts_from:
        fill(url, template.starts_from, engine)
    else:
        engine.create(url)
    inherited = {name: value for name, value in os.environ.items() if not name.startswith("PW_")}
    with tempfile.TemporaryDirectory() as folder:
        site = {"DJANGO_SETTINGS_MODULE": "pw_site.settings", "PW_DATA_DIR": folder, "DATABASE_URL": url}
        result = subprocess.run(
            [sys.executable, ROOT / "manage.py", *template.command],
            env=inherited | site,
            capture_output=True,
            text=True,
        )
    if result.returncode:
        raise RuntimeError(f"The {template.name} database could not be built:\n{result.stderr}")
