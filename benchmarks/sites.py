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
from pathlib import Path
from typing import Any
from urllib.parse import urlsplit

import psycopg

ROOT = Path(__file__).resolve().parents[1]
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


class Site:
    def __init__(self, folder: Path, database_url: str) -> None:
        self.folder = folder
        self.port = 0
        self.pid = 0
        self.facts: dict[str, Any] = {}
        own = {"PW_DATA_DIR": str(folder), "DATABASE_URL": database_url, "PW_SITE_URL": "", "PW_DEBUG": ""}
        self.environment = os.environ | own | {"DJANGO_SETTINGS_MODULE": "benchmarks.settings"}

    def python(self, *args: str, **more: str) -> str:
        return subprocess.check_output(
            [sys.executable, *args], cwd=ROOT, env=self.environment | more, text=True
        )

    def seconds_for(self, *command: str) -> float:
        began = time.perf_counter()
        self.python("manage.py", *command)
        return time.perf_counter() - began

    @contextmanager
    def serving(self) -> Iterator[None]:
        with socket.create_server(("127.0.0.1", 0)) as probe:
            self.port = probe.getsockname()[1]
        command = [sys.executable, "manage.py", "serve", "--port", str(self.port)]
        with subprocess.Popen(command, cwd=ROOT, env=self.environment, stdout=subprocess.DEVNULL) as server:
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
def played_site(game_sessions: int) -> Iterator[Site]:
    print(f"Playing {game_sessions} game sessions…", file=sys.stderr)
    with tempfile.TemporaryDirectory() as folder, _scratch_database() as url:
        site = Site(Path(folder), url)
        # Only the playing is spared the wait for the disk.
        site.python(
            "manage.py", "demo", "--game-sessions", str(game_sessions), PGOPTIONS="-c synchronous_commit=off"
        )
        site.facts = json.loads(site.python("-m", "benchmarks.backstage"))
        if url:
            # As autovacuum would have, over the weeks that this play stands for.
            with psycopg.connect(url, autocommit=True) as connection:
                connection.execute("VACUUM ANALYZE")
        yield site
