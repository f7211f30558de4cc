"""Pages that are drawn once for each viewer, and kept until the campaign's next move."""

import re
import secrets
import threading
from collections.abc import Callable, Hashable
from functools import wraps
from typing import Any

from cachetools import LRUCache
from django.contrib.messages import get_messages
from django.http import HttpResponse
from django.middleware.csrf import get_token

from campaigns.live.hub import EVERYTHING
from campaigns.web.guard import Request
from campaigns.web.pages import Page
from campaigns.web.responses import TOPICS_HEADER

MOST_CHARACTERS = 8_000_000
LONGEST_KEY = 1000
_SECRETS = re.compile(r'(<input type="hidden" name="(csrfmiddlewaretoken|key)" value=")\w+')
_kept: LRUCache[Hashable, tuple[Hashable, str]] = LRUCache(
    MOST_CHARACTERS, getsizeof=lambda kept: len(kept[1]) + LONGEST_KEY
)
_lock = threading.Lock()


def recall(key: Hashable, version: Hashable = None) -> str | None:
    with _lock:
        kept_version, html = _kept.get(key, (None, None))
    return html if kept_version == version else None


def keep(key: Hashable, html: str, version: Hashable = None) -> str:
    """A new version takes the old one's place, so that play does not fill the memory with stale pages."""
    if len(html) < MOST_CHARACTERS // 10:
        with _lock:
            _kept[key] = (version, html)
    return html


def _renewed(request: Request, html: str) -> str:
    """Her other device has another CSRF token, and no one-time key may go out twice."""
    token = get_token(request)
    return _SECRETS.sub(lambda found: found[1] + (secrets.token_hex(8) if found[2] == "key" else token), html)


def kept_between_moves(view: Callable[..., HttpResponse]) -> Callable[..., HttpResponse]:
    """For a page that shows only what moves and rule entries decide. It goes beneath `campaign_view`."""

    @wraps(view)
    def kept_view(request: Request, **kwargs: Any) -> HttpResponse:
        path, topics = request.get_full_path(), request.headers.get(TOPICS_HEADER)
        if len(get_messages(request)) or len(f"{path}{topics}") > LONGEST_KEY:
            return view(request, **kwargs)
        user, viewer, campaign = request.user, request.viewer, request.seat.campaign
        who = (
            user.get_username(),
            user.is_staff,
            request.seat.ref,
            request.seat.role,
            viewer.ref,
            viewer.role,
        )
        page, stamps = (who, path, "HX-Request" in request.headers), campaign.stamps
        if (html := recall((page, topics), stamps)) is not None:
            return HttpResponse(_renewed(request, html))
        response = view(request, **kwargs)
        if response.status_code == 200 and isinstance(response, Page):
            keep((page, topics), response.text, stamps)
            if topics is None:
                # A page asks for every region as soon as its stream opens.
                keep((page, EVERYTHING), response.regions, stamps)
        return response

    return kept_view
