"""Serves a picture to a viewer who has already been let see a row that names it."""

from typing import cast, get_args

from django.http import Http404, HttpResponse, HttpResponseNotModified

from campaigns import picture_files
from campaigns.pictures import CONTENT_TYPE, Size, version_of
from campaigns.web.guard import Request

_A_YEAR = 365 * 24 * 60 * 60


def picture_response(request: Request, digest: str, version: str = "") -> HttpResponse:
    """In the size that `?size=` names. An address with the present version in `?v=` is cached for good."""
    size = request.GET.get("size", "page")
    if size not in get_args(Size):
        raise Http404
    etag = f'"{digest}-{size}"'
    is_for_good = request.GET.get("v") == (version or version_of(digest))
    caching = f"max-age={_A_YEAR}, immutable" if is_for_good else "no-cache"
    headers = {"ETag": etag, "Cache-Control": f"private, {caching}", "Vary": "Cookie"}
    if etag in request.headers.get("If-None-Match", ""):
        return HttpResponseNotModified(headers=headers)
    data = picture_files.read(request.viewer.campaign_id, digest, cast(Size, size))
    if not data:
        raise Http404
    return HttpResponse(data, content_type=CONTENT_TYPE, headers=headers)
