"""Follows the site's links as one account."""

import html
import re
from collections import Counter, deque
from dataclasses import dataclass
from urllib.parse import parse_qs, urldefrag, urljoin, urlsplit

from django.contrib.staticfiles import finders
from django.templatetags.static import static
from django.urls import Resolver404, resolve

OF_A_KIND = 2
ROW_ARGUMENTS = ("slug", "ref", "entry", "court", "number", "token")
# Parsing a page takes longer than serving it. Patterns do, since templates quote every attribute with `"`.
_LINK = re.compile(r'<(?:a|link|img|script|use)(?=\s)(?:[^>"]|"[^"]*")*?\s(?:href|src)="([^"]*)"')
_ID = re.compile(r'<\w(?:[^>"]|"[^"]*")*?\sid="([^"]*)"')


@dataclass(frozen=True)
class Visit:
    path: str
    kind: tuple
    linked_from: str
    status: int
    text: str
    is_page: bool
    repeated_ids: list


def kind_of(path):
    """Paths that differ only in the row that they name are of one kind."""
    parts = urlsplit(path)
    try:
        match = resolve(parts.path)
    except Resolver404:
        return (path,)
    is_rule = match.func.__module__.startswith("catalogue")
    rest = [value for name, value in match.kwargs.items() if name not in ROW_ARGUMENTS and not is_rule]
    return (match.view_name, *rest, *sorted(parse_qs(parts.query)))


def _links(markup, path):
    for address in dict.fromkeys(_LINK.findall(markup)):
        target = urldefrag(urljoin(path, html.unescape(address))).url
        if not urlsplit(target).scheme:
            yield target


def _visit(client, path, linked_from):
    if path.startswith("/static/"):
        status = 200 if finders.find(path.removeprefix(static(""))) else 404
        return Visit(path, (path,), linked_from, status, "", False, []), []
    response = client.get(path, follow=True, headers={"PW-Unfolded": "*"})
    text = response.getvalue().decode(errors="replace")
    is_page = response["Content-Type"].startswith("text/html")
    markup = text if is_page else ""
    repeated = [name for name, count in Counter(_ID.findall(markup)).items() if count > 1]
    visit = Visit(path, kind_of(path), linked_from, response.status_code, text, is_page, repeated)
    return visit, list(_links(markup, response.request["PATH_INFO"]))


def crawl(client, start="/", of_a_kind=OF_A_KIND):
    queue, seen, kinds, visits = deque([(start, "")]), {start}, Counter(), []
    while queue:
        visit, links = _visit(client, *queue.popleft())
        visits.append(visit)
        for link in links:
            if link in seen:
                continue
            seen.add(link)
            kind = kind_of(link)
            if kinds[kind] < of_a_kind:
                kinds[kind] += 1
                queue.append((link, visit.path))
    return visits
