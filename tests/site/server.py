"""The real command in a process of its own, on SQLite in a scratch folder."""

import os
import re
import socket
import subprocess
import sys
import time
from contextlib import closing, contextmanager, suppress
from dataclasses import dataclass
from http.client import HTTPConnection
from http.cookies import SimpleCookie
from pathlib import Path
from urllib.parse import urlencode

from tests import databases

ROOT = Path(__file__).resolve().parents[2]
MANAGE = [sys.executable, ROOT / "manage.py"]
PATIENCE = 120
QUICK_LOGINS = {"DJANGO_SETTINGS_MODULE": "tests.site.quick_settings"}
_OURS = ("PW_", "DATABASE_URL", "DJANGO_SETTINGS_MODULE", "PYTHONPATH")


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as listener:
        return listener.getsockname()[1]


def _environment(folder, variables):
    inherited = {name: value for name, value in os.environ.items() if not name.startswith(_OURS)}
    return {**inherited, "PW_DATA_DIR": str(folder / "data"), **variables}


def prepared(folder, template=databases.MIGRATED):
    """The folder, whose site starts with a copy of the template and so has nothing to migrate."""
    (folder / "data").mkdir(exist_ok=True)
    databases.fill(databases.SQLITE.url_of("site", folder / "data"), template, databases.SQLITE)
    return folder


def run_command(folder, *args, **variables):
    env = _environment(folder, variables)
    return subprocess.run(
        [*MANAGE, *args], cwd=folder, env=env, capture_output=True, text=True, timeout=PATIENCE
    )


@dataclass
class Site:
    port: int
    log: Path

    def printed(self, pattern):
        found = re.search(pattern, self.log.read_text())
        return found and found[1]


@contextmanager
def serving(folder, *options, program=MANAGE, **variables):
    site = Site(free_port(), folder / "serve.log")
    with site.log.open("w") as log:
        process = subprocess.Popen(
            [*program, "serve", "--port", str(site.port), *options],
            cwd=folder,
            env=_environment(folder, variables),
            stdout=log,
            stderr=log,
        )
    try:
        _wait_for(site, process)
        yield site
    finally:
        process.terminate()
        process.wait(PATIENCE)


def _wait_for(site, process):
    deadline = time.monotonic() + PATIENCE
    while process.poll() is None and time.monotonic() < deadline:
        with suppress(OSError):
            if Visitor(site).get("/healthz").status == 200:
                return
        time.sleep(0.1)
    raise AssertionError(f"The site did not start:\n{site.log.read_text()}")


@dataclass
class Page:
    status: int
    text: str


class Visitor:
    """Keeps cookies, and sends the headers that a browser and a proxy would add."""

    def __init__(self, site, headers=()):
        self.site = site
        self.headers = dict(headers)
        self.cookies = SimpleCookie()

    def get(self, path):
        return self._request("GET", path)

    def submit(self, path, **fields):
        token = re.search(r'name="csrfmiddlewaretoken" value="(\w+)"', self.get(path).text)[1]
        return self._request("POST", path, urlencode({**fields, "csrfmiddlewaretoken": token}))

    def _request(self, method, path, body=None):
        headers = {
            **self.headers,
            "Cookie": "; ".join(f"{name}={cookie.value}" for name, cookie in self.cookies.items()),
            "Content-Type": "application/x-www-form-urlencoded",
        }
        with closing(HTTPConnection("127.0.0.1", self.site.port, timeout=PATIENCE)) as connection:
            connection.request(method, path, body, headers)
            response = connection.getresponse()
            for cookie in response.headers.get_all("Set-Cookie", []):
                self.cookies.load(cookie)
            return Page(response.status, response.read().decode())
