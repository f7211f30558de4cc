"""The processes of one run, and its verdicts."""

import secrets
import time
from collections.abc import Callable
from contextlib import ExitStack
from functools import cached_property
from pathlib import Path

from playwright.sync_api import Browser

from scripts.faults.postgres import Postgres
from tests.browser.server import Server
from tests.discord.mock import mock_discord

PATIENCE = 25


def soon(is_so: Callable[[], object], seconds: float = PATIENCE) -> bool:
    deadline = time.monotonic() + seconds
    while not is_so():
        if time.monotonic() > deadline:
            return False
        time.sleep(0.02)
    return True


class Site(Server):
    """Each has a mock Discord of its own, which shows who posted."""

    def __init__(self, stage: "Stage", name: str, database_url: str) -> None:
        (stage.folder / name).mkdir()
        super().__init__(stage.folder / name, database_url)
        self.discord = stage.stack.enter_context(mock_discord())
        # Else one server could post everything before the other looks, with or without a lease.
        self.discord.seconds_to_answer = 0.1
        self.environment |= {
            "DJANGO_SETTINGS_MODULE": "scripts.faults.settings",
            "PW_SECRET_KEY": stage.secret_key,
            "FAULTS_DISCORD_MOCK": self.discord.origin,
            "FAULTS_SABOTAGE": stage.sabotage,
        }
        stage.stack.enter_context(self.backstage)
        stage.stack.callback(self.kill)
        self.start()

    def kill(self) -> None:
        self.process.kill()
        self.process.wait()


class Stage:
    def __init__(self, stack: ExitStack, folder: Path, chromium: Browser, sabotage: str) -> None:
        self.stack, self.folder, self.chromium, self.sabotage = stack, folder, chromium, sabotage
        self.secret_key = secrets.token_urlsafe(50)
        self.failed: list[str] = []

    @cached_property
    def postgres(self) -> Postgres:
        postgres = Postgres(self.folder / "postgres")
        self.stack.callback(postgres.crash)
        postgres.start()
        return postgres

    @cached_property
    def first(self) -> Site:
        """On Postgres. Trials share it, each with a campaign of its own."""
        return Site(self, "first", self.postgres.url)

    def check(self, claim: str, holds: object, detail: object = "") -> None:
        print(f"  {'ok  ' if holds else 'FAIL'} {claim}{f' ({detail})' if detail else ''}", flush=True)
        if not holds:
            self.failed.append(claim)

    def logs(self) -> str:
        return "\n".join(f"\n== {log}\n{log.read_text()[-4000:]}" for log in self.folder.glob("*/serve.log"))
