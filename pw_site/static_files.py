from collections.abc import Callable, Iterable
from typing import Any

from csp.utils import build_policy
from django.conf import settings
from django.contrib.staticfiles import finders
from whitenoise import WhiteNoise


def _not_found(environ: dict[str, Any], start_response: Callable[..., Any]) -> Iterable[bytes]:
    start_response("404 Not Found", [("Content-Type", "text/plain")])
    return [b"Not found"]


def static_files(fallback: Callable[..., Any] = _not_found, *, collected: bool) -> Any:
    """A WSGI application for /static/: the compressed copies that `serve` collects, or the sources."""
    application = WhiteNoise(fallback, autorefresh=settings.DEBUG)
    if collected and settings.STATIC_ROOT.is_dir():
        application.add_files(settings.STATIC_ROOT, settings.STATIC_URL)
        return application
    for finder in finders.get_finders():
        for storage in getattr(finder, "storages", {}).values():
            application.add_files(storage.location, settings.STATIC_URL)
    return application


async def send_static(application: Any, scope: dict[str, Any], send: Any) -> None:
    """Answer an ASGI request from that application.

    The files are small, so they are read in place. asgiref's adapter would answer from a thread, whose
    context then leaks into the connection's next request and breaks it.
    """
    environ = {
        f"HTTP_{k.decode().upper().replace('-', '_')}": v.decode("latin-1") for k, v in scope["headers"]
    }
    environ |= {"REQUEST_METHOD": scope["method"], "PATH_INFO": scope["path"].encode().decode("latin-1")}
    start: dict[str, Any] = {"type": "http.response.start"}

    def start_response(status: str, headers: list[tuple[str, str]]) -> None:
        # An SVG that is opened by itself is a document.
        headers = [*headers, ("Content-Security-Policy", build_policy())]
        start.update(status=int(status[:3]), headers=[(k.encode(), v.encode()) for k, v in headers])

    chunks = application(environ, start_response)
    body = b"".join(chunks)
    if hasattr(chunks, "close"):
        chunks.close()
    await send(start)
    await send({"type": "http.response.body", "body": body})
