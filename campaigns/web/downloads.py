from collections.abc import Iterator

from django.http import StreamingHttpResponse
from django.utils.http import content_disposition_header


def download(name: str, content_type: str, parts: Iterator[str | bytes]) -> StreamingHttpResponse:
    """A file that is sent while it is being made.

    Each part may be made on another thread, so `parts` keeps no cursor or transaction open between them.
    """
    headers = {
        "Content-Disposition": content_disposition_header(True, name) or "",
        # Otherwise Django would gzip an archive again, and drop the length that a progress bar needs.
        "Content-Encoding": "identity",
    }
    return StreamingHttpResponse(parts, content_type=content_type, headers=headers)
