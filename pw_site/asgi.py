import os
from typing import Any

from asgiref.wsgi import WsgiToAsgi
from django.conf import settings
from django.core.asgi import get_asgi_application

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "pw_site.settings")
_django = get_asgi_application()

from campaigns.live.streams import LiveStreams  # noqa: E402  (needs the apps loaded)
from pw_site.static_files import static_files  # noqa: E402

_site = LiveStreams(_django)
_static: Any = WsgiToAsgi(static_files(collected=True))  # type: ignore[no-untyped-call]


async def application(scope: dict[str, Any], receive: Any, send: Any) -> None:
    is_static = scope["type"] == "http" and scope["path"].startswith(settings.STATIC_URL)
    await (_static if is_static else _site)(scope, receive, send)
