from collections.abc import AsyncIterator, Iterator

from asgiref.sync import sync_to_async
from django.core.handlers.asgi import ASGIRequest
from django.http import HttpRequest, StreamingHttpResponse
from django.utils.http import content_disposition_header


def download(
    request: HttpRequest, name: str, content_type: str, parts: Iterator[str]
) -> StreamingHttpResponse:
    """A file that is sent while it is being made."""
    headers = {
        "Content-Disposition": content_disposition_header(True, name) or "",
        # Django gzips each part of an async stream by itself, and browsers stop after the first.
        "Content-Encoding": "identity",
    }
    # Under ASGI, Django would gather a plain iterator in memory before sending any of it.
    content = _one_by_one(parts) if isinstance(request, ASGIRequest) else parts
    return StreamingHttpResponse(content, content_type=content_type, headers=headers)


async def _one_by_one(parts: Iterator[str]) -> AsyncIterator[str]:
    take = sync_to_async(lambda: next(parts, None))
    while (part := await take()) is not None:
        yield part
