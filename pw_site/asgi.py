import os
from typing import Any

from django.conf import settings
from django.core.asgi import get_asgi_application

from pw_site import memory

memory.before_loading()
os.environ.setdefault("DJANGO_SETTINGS_MODULE", "pw_site.settings")
_django = get_asgi_application()

from campaigns.live.streams import LiveStreams  # noqa: E402  (needs the apps loaded)
from pw_site.background.jobs import with_jobs  # noqa: E402
from pw_site.background.purge import Purge  # noqa: E402
from pw_site.backups.daily import DailyBackup  # noqa: E402
from pw_site.body_limit import BodyLimit  # noqa: E402
from pw_site.discord.sender import Sender  # noqa: E402
from pw_site.static_files import send_static, static_files  # noqa: E402

_site = LiveStreams(BodyLimit(_django))
_static = static_files(collected=True)
memory.after_loading()


async def application(scope: dict[str, Any], receive: Any, send: Any) -> None:
    if scope["type"] == "lifespan":
        await with_jobs([Sender(), DailyBackup(), Purge()], _site, scope, receive, send)
    elif scope["type"] == "http" and scope["path"].startswith(settings.STATIC_URL):
        await send_static(_static, scope, send)
    else:
        await _site(scope, receive, send)
