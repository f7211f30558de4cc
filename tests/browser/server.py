"""A real `serve` process, with a data folder and a database of its own."""

import multiprocessing
import os
import re
import socket
import subprocess
import sys
import time
from concurrent.futures import ProcessPoolExecutor
from contextlib import contextmanager
from pathlib import Path
from urllib.request import ProxyHandler, build_opener

import django

from tests import databases

ROOT = Path(__file__).resolve().parents[2]
PATIENCE_SECONDS = 120


def _become_the_site(environment):
    os.environ.update(environment)
    django.setup()


class Server:
    def __init__(self, folder, database_url):
        with socket.create_server(("127.0.0.1", 0)) as probe:
            self.port = probe.getsockname()[1]
        self.url = f"http://127.0.0.1:{self.port}"
        self.folder = folder
        self.log = folder / "serve.log"
        self.environment = {
            "DJANGO_SETTINGS_MODULE": "pw_site.settings",
            "PW_DATA_DIR": str(folder),
            "DATABASE_URL": database_url,
        }
        # This process's ORM belongs to pytest-django's database, so another process writes to the site's.
        self.backstage = ProcessPoolExecutor(
            1, multiprocessing.get_context("spawn"), _become_the_site, (self.environment,)
        )

    def run(self, function, *args, **kwargs):
        """Call a module-level function where the ORM and the factories reach this site's database."""
        return self.backstage.submit(function, *args, **kwargs).result()

    def start(self):
        with self.log.open("a") as log:
            self.process = subprocess.Popen(
                [sys.executable, "manage.py", "serve", "--port", str(self.port)],
                cwd=ROOT,
                env=os.environ | self.environment,
                stdout=log,
                stderr=log,
            )
        deadline = time.monotonic() + PATIENCE_SECONDS
        while not self._is_healthy():
            if self.process.poll() is not None or time.monotonic() > deadline:
                raise RuntimeError(f"The server did not start:\n{self.log.read_text()}")
            time.sleep(0.05)

    def _is_healthy(self):
        try:
            with build_opener(ProxyHandler({})).open(f"{self.url}/healthz", timeout=PATIENCE_SECONDS):
                return True
        except OSError:
            return False

    def stop(self):
        self.process.terminate()
        try:
            self.process.wait(PATIENCE_SECONDS)
        finally:
            self.process.kill()

    @property
    def setup_link(self):
        return re.search(r"http://\S+/setup/\S+", self.log.read_text())[0]


@contextmanager
def serving(folder, template=databases.MIGRATED, settings="tests.browser.settings"):
    with databases.copy_of(template, folder) as database_url:
        server = Server(folder, database_url)
        server.environment["DJANGO_SETTINGS_MODULE"] = settings
        with server.backstage:
            try:
                server.start()
                yield server
            finally:
                server.stop()
