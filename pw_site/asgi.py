"""What `serve` runs. Django is a WSGI application on a few threads, and the event loop does the waiting."""

import asyncio
import os
from typing import Any

from django.core.wsgi import get_wsgi_application
from django.urls import reverse

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "pw_site.settings")
_django = get_wsgi_application()

from campaigns.live.streams import LiveStreams  # noqa: E402  (needs the apps loaded)
from pw_site.background.jobs import with_jobs  # noqa: E402
from pw_site.background.purge import Purge  # noqa: E402
from pw_site.backups.daily import DailyBackup  # noqa: E402
from pw_site.body_limit import BodyLimit  # noqa: E402
from pw_site.discord.sender import Sender  # noqa: E402
from pw_site.gateway import Gateway  # noqa: E402
from pw_site.middleware import Utf8QueryRequest  # noqa: E402
from pw_site.reminders.job import Reminders  # noqa: E402
from pw_site.shutdown import checkpoint_sqlite  # noqa: E402
from pw_site.static_files import with_static_files  # noqa: E402
from pw_site.tuning import settle  # noqa: E402

_django.request_class = Utf8QueryRequest
_site = LiveStreams(BodyLimit(Gateway(with_static_files(_django, collected=True))))


async def application(scope: dict[str, Any], receive: Any, send: Any) -> None:
    if scope["type"] == "lifespan":
        await _lifespan(scope, receive, send)
    else:
        await _site(scope, receive, send)


async def _lifespan(scope: dict[str, Any], receive: Any, send: Any) -> None:
    async def checkpoint_first(message: dict[str, Any]) -> None:
        if message["type"] == "lifespan.shutdown.complete":
            await asyncio.to_thread(checkpoint_sqlite)
        await send(message)

    # Naming a URL loads every view.
    reverse("home")
    settle()
    await with_jobs([Sender(), DailyBackup(), Purge(), Reminders()], _site, scope, receive, checkpoint_first)
