"""Ways to break a server on trial, which show that each check can fail."""

import os
import re
import threading
import time
from collections.abc import Callable
from contextlib import nullcontext, suppress
from dataclasses import dataclass
from importlib import import_module
from types import SimpleNamespace
from typing import Any

from django.apps import AppConfig
from django.conf import settings


@dataclass(frozen=True)
class Sabotage:
    apply: Callable[[], None]
    trial: str
    fails: tuple[str, ...]
    """Words from the checks that must notice."""


def _answer_early() -> None:
    """A move is acknowledged before it is written."""
    submit = import_module("campaigns.web.submit")
    perform = submit.perform
    submit.perform = lambda *args, **kwargs: threading.Timer(1, perform, args, kwargs).start()


def _no_transaction() -> None:
    """A move's writes are committed one by one."""
    engine = import_module("campaigns.engine.perform")
    chronicle = engine._chronicle

    def slowly(*args: Any) -> Any:
        time.sleep(0.5)
        return chronicle(*args)

    engine.transaction, engine._chronicle = SimpleNamespace(atomic=nullcontext), slowly


def _forget_keys() -> None:
    """A move that is sent again counts as a new one."""
    submit = import_module("campaigns.web.submit")
    submit._attempt = lambda request: submit.Attempt(request.viewer)


def _no_catching_up() -> None:
    """A server that loses Postgres never listens again."""

    async def follow(hub: Any) -> None:
        with suppress(Exception):
            await import_module("campaigns.live.sources")._listen(hub)

    import_module("campaigns.live.streams").follow = follow


def _no_checking() -> None:
    """A server takes Postgres's silence to mean that nothing has happened."""
    import_module("campaigns.live.sources").CHECK_SECONDS = 3600


def _no_reconnecting() -> None:
    """The page's script waits an hour before it tries again."""
    folder = settings.DATA_DIR / "broken-static"
    (folder / "js").mkdir(parents=True, exist_ok=True)
    script = (settings.ASSET_DIR / "static/js/live.js").read_text()
    (folder / "js/live.js").write_text(re.sub(r"POLL_MS = \d+", "POLL_MS = 3600000", script))
    settings.STATICFILES_DIRS = [folder, *settings.STATICFILES_DIRS]


def _no_news() -> None:
    """A move tells no server of itself."""
    import_module("campaigns.engine.perform").publish = lambda entry: None


def _no_lease() -> None:
    """Every server thinks that it is the poster."""
    lease = import_module("pw_site.background.lease").Lease
    lease.hold, lease.is_held = lambda self: True, True


def _endless_lease() -> None:
    """A dead poster keeps its lease."""
    settings.DISCORD_LEASE = 3600


SABOTAGE = {
    "answer-early": Sabotage(_answer_early, "kill-sqlite", ("acknowledged",)),
    "no-transaction": Sabotage(_no_transaction, "kill-sqlite", ("half applied",)),
    "forget-keys": Sabotage(_forget_keys, "kill-sqlite", ("exactly once",)),
    "no-reconnecting": Sabotage(_no_reconnecting, "kill-sqlite", ("page catches up",)),
    "no-catching-up": Sabotage(
        _no_catching_up, "restart-postgres", ("next move", "idle page", "same stream")
    ),
    "no-checking": Sabotage(_no_checking, "silent-postgres", ("not heard",)),
    "no-news": Sabotage(_no_news, "two-servers", ("other server's moves",)),
    "no-lease": Sabotage(_no_lease, "two-servers", ("Only one",)),
    "endless-lease": Sabotage(_endless_lease, "two-servers", ("takes over",)),
}


class Saboteur(AppConfig):
    name = "scripts.faults"

    def ready(self) -> None:
        SABOTAGE[os.environ["FAULTS_SABOTAGE"]].apply()
