"""A played campaign behind a real server, in a folder and a database that are thrown away."""

import json
import os
import secrets
import socket
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any
from urllib.parse import urlsplit

import psycopg

from benchmarks.checkouts import THIS, Checkout

START_SECONDS = 120


def on_postgres() -> bool:
    return os.environ.get("DATABASE_URL", "").startswith("postgres")


@contextmanager
def _scratch_database() -> Iterator[str]:
    if not on_postgres():
        yield ""
        return
    url = os.environ["DATABASE_URL"]
    name = f"pw_benchmark_{secrets.token_hex(6)}"
    parts = urlsplit(url)
    with psycopg.connect(url, autocommit=True) as connection:
        connection.execute(f"CREATE DATABASE {name}")
        try:
            yield f"{parts.scheme}://{parts.netloc}/{name}?{parts.query}".removesuffix("?")
        finally:
            connection.execute(f"DROP DATABASE {name} WITH (FORCE)")


@dataclass
class Site:
    folder: Path
    database_url: str
    code: Checkout
    facts: dict[str, Any] = field(default_factory=dict)
    """What `backstage` says of the campaign that is visited."""
    port: int = 0
    pid: int = 0

    @property
    def environment(self) -> dict[str, str]:
        return os.environ | {
            "DJANGO_SETTINGS_MODULE": "benchmarks.settings",
            "DATABASE_URL": self.database_url,
            "PW_DATA_DIR": str(self.folder),
            "PW_SITE_URL": "",
            "PW_DEBUG": "",
            # A new site would make its first while it is being timed.
            "PW_DAILY_BACKUPS": "0",
        }

    def python(self, *args: str, **more: str) -> str:
        return subprocess.check_output(
            [self.code.python, *args], cwd=self.code.folder, env=self.environment | more, text=True
        )

    def analyse(self) -> None:
        """As autovacuum would have, over the weeks that the play stands for."""
        if self.database_url:
            with psycopg.connect(self.database_url, autocommit=True) as connection:
                connection.execute("VACUUM ANALYZE")

    def seconds_for(self, *command: str) -> float:
        began = time.perf_counter()
        self.python("manage.py", *command)
        return time.perf_counter() - began

    @contextmanager
    def serving(self, workers: int = 1) -> Iterator[None]:
        with socket.create_server(("127.0.0.1", 0)) as probe:
            self.port = probe.getsockname()[1]
        command = [self.code.python, "manage.py", "serve", f"--port={self.port}", f"--workers={workers}"]
        with subprocess.Popen(
            command, cwd=self.code.folder, env=self.environment, stdout=subprocess.DEVNULL
        ) as server:
            self.pid = server.pid
            deadline = time.monotonic() + START_SECONDS
            try:
                while not self._is_listening():
                    if server.poll() is not None or time.monotonic() > deadline:
                        raise RuntimeError("The server did not start.")
                    time.sleep(0.1)
                yield
            finally:
                server.terminate()

    def _is_listening(self) -> bool:
        with socket.socket() as probe:
            return probe.connect_ex(("127.0.0.1", self.port)) == 0


@contextmanager
def _empty_site(code: Checkout) -> Iterator[Site]:
    with tempfile.TemporaryDirectory() as folder, _scratch_database() as url:
        yield Site(Path(folder), url, code)


def played_backup(code: Checkout, game_sessions: int, folder: Path) -> Path:
    """A backup of this code's demo. It is played only if the folder does not hold it yet."""
    backup = folder.resolve() / f"{code.name}-{game_sessions}.jsonl.gz"
    if backup.exists():
        return backup
    print(f"Playing {game_sessions} game sessions for {backup.name}…", file=sys.stderr)
    folder.mkdir(parents=True, exist_ok=True)
    with _empty_site(code) as site:
        # Only the playing is spared the wait for the disk.
        site.python(
            "manage.py", "demo", "--game-sessions", str(game_sessions), PGOPTIONS="-c synchronous_commit=off"
        )
        site.python("manage.py", "backup", str(backup))
    return backup


@contextmanager
def restored_site(backup: Path, code: Checkout = THIS) -> Iterator[Site]:
    with _empty_site(code) as site:
        site.python("manage.py", "restore", str(backup))
        site.facts = json.loads(site.python("-m", "benchmarks.backstage"))
        site.analyse()
        yield site


@contextmanager
def played_site(game_sessions: int) -> Iterator[Site]:
    with (
        tempfile.TemporaryDirectory() as folder,
        restored_site(played_backup(THIS, game_sessions, Path(folder))) as site,
    ):
        yield site
