"""The last check of an import: its pages are drawn once, before it is kept.

Fields are checked one by one. This catches rows that are each sound and make no sense together.
"""

import logging

from django.http import Http404, HttpRequest
from django.urls import resolve, reverse

from campaigns.models import Member
from pw_site.archives.carried import carried_models
from pw_site.archives.limits import BadFile

logger = logging.getLogger(__name__)

_PAGES = ("table", "princesses", "factions", "chronicle", "journal", "affairs", "gm_screen")
_OF_A_KIND = 8
"""The newest ones. On SQLite every campaign's moves wait meanwhile."""


def _paths(gm: Member) -> list[str]:
    paths = [reverse(name, args=[gm.campaign.slug]) for name in _PAGES]
    for model in carried_models().values():
        if hasattr(model, "get_absolute_url"):
            newest = model._default_manager.filter(campaign=gm.campaign).order_by("-pk")[:_OF_A_KIND]
            paths += [row.get_absolute_url().partition("#")[0].partition("?")[0] for row in newest]
    return list(dict.fromkeys(paths))


def try_pages(gm: Member) -> None:
    for path in _paths(gm):
        request = HttpRequest()
        request.method = "GET"
        request.path = path
        request.resolver_match = resolve(path)
        vars(request).update(user=gm.user, session={})
        view, args, kwargs = request.resolver_match
        try:
            view(request, *args, **kwargs)
        except Http404:
            continue
        except Exception as error:
            logger.warning("An imported campaign could not show %s", path, exc_info=True)
            page = request.resolver_match.url_name
            raise BadFile(f"The file is damaged: its rows do not fit together on the {page} page.") from error
