"""A throw-away Postgres on a free loopback port."""

import os
import secrets
import shutil
import signal
import socket
import subprocess
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import psycopg


def _programs() -> Path:
    debian = sorted(Path("/usr/lib/postgresql").glob("*/bin/initdb"), key=lambda path: float(path.parts[-3]))
    initdb = shutil.which("initdb") or (debian and debian[-1])
    if not initdb:
        sys.exit("Postgres's initdb is not on the PATH. Install Postgres, or try --only kill-sqlite.")
    return Path(initdb).parent


class Postgres:
    def __init__(self, folder: Path) -> None:
        self.folder, password = folder, secrets.token_hex()
        with socket.create_server(("127.0.0.1", 0)) as probe:
            self.port = probe.getsockname()[1]
        self.url = f"postgres://pw:{password}@127.0.0.1:{self.port}/postgres"
        folder.mkdir(mode=0o700)
        (folder / "password").write_text(password)
        # Postgres refuses to run as root.
        self.user = "postgres" if os.geteuid() == 0 else None
        if self.user:
            folder.parent.chmod(0o711)
            for path in (folder, folder / "password"):
                shutil.chown(path, self.user)
        login = ["-U", "pw", "--pwfile", "password", "-A", "scram-sha-256"]
        self._run("initdb", *login, "-E", "UTF8", "--no-locale", "--no-sync")

    def _run(self, program: str, *args: str) -> None:
        command = [_programs() / program, "-D", "data", *args]
        subprocess.run(command, cwd=self.folder, user=self.user, stdout=subprocess.DEVNULL, check=True)

    def start(self) -> None:
        self._run("pg_ctl", "start", "-w", "-l", "log", "-o", f"-h 127.0.0.1 -p {self.port} -k ''")

    @contextmanager
    def listener_frozen(self) -> Iterator[None]:
        """The site's LISTEN connection hears nothing, as behind a proxy that has lost its other side."""
        with psycopg.connect(self.url) as connection:
            [(pid,)] = connection.execute("SELECT pid FROM pg_stat_activity WHERE query LIKE 'LISTEN %'")
        os.kill(pid, signal.SIGSTOP)
        try:
            yield
        finally:
            os.kill(pid, signal.SIGCONT)

    def crash(self) -> None:
        """With no checkpoint, so that the next start has to recover from the write-ahead log."""
        if (self.folder / "data/postmaster.pid").exists():
            self._run("pg_ctl", "stop", "-m", "immediate")
