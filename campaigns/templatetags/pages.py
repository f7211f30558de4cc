"""Tags that every template has: live regions, campaign URLs and forms that make a move."""

import secrets
from threading import Lock
from typing import Any

from cachetools import LRUCache, cached
from django import template
from django.middleware.csrf import get_token
from django.template.loader import render_to_string
from django.utils.html import conditional_escape, format_html
from django.utils.safestring import mark_safe

from campaigns.journal.rendering import render_talk
from campaigns.models import Campaign
from campaigns.queries import ShownEntry
from campaigns.web.paths import path_of
from campaigns.web.regions import parse_region, parse_title

MOST_DRAWN_CHARACTERS = 2_000_000

register = template.Library()
register.tag("region", parse_region)
register.tag("page_title", parse_title)
register.simple_tag(render_talk)


@register.simple_tag(takes_context=True)
def at(context: template.Context, name: str, *args: Any) -> str:
    """The path of a page in this campaign."""
    return path_of(name, context["campaign"].slug, *args)


def _attribute(name: str, value: Any) -> str:
    return f' {name.replace("_", "-")}="{conditional_escape(value)}"'


def _move_form(request: Any, action: str, content: str, attrs: dict[str, Any]) -> str:
    # Masking the token is slow, and a page can hold hundreds of forms.
    if not hasattr(request, "form_token"):
        request.form_token = get_token(request)
    more = "".join(_attribute(name, value) for name, value in attrs.items())
    path = conditional_escape(action)
    return mark_safe(
        f'<form method="post" action="{path}" hx-post="{path}"{more}>'
        f'<input type="hidden" name="csrfmiddlewaretoken" value="{request.form_token}">'
        f'<input type="hidden" name="key" value="{secrets.token_hex(8)}">{content}</form>'
    )


@register.simple_block_tag(takes_context=True)
def move(context: template.Context, content: str, name: str, *args: Any, **attrs: Any) -> str:
    """A form that posts to a named campaign URL, or to a path, with a one-time key."""
    action = name if name.startswith("/") else at(context, name, *args)
    return _move_form(context["request"], action, content, attrs)


def _what_lines_depend_on(campaign: Campaign, entry: ShownEntry) -> tuple[str, ...]:
    audiences = [line["audience"] for line in entry.lines]
    return (campaign.slug, campaign.rules_stamp, *campaign.side_games, entry.ref, *audiences)


@register.simple_tag
@cached(LRUCache(MOST_DRAWN_CHARACTERS, getsizeof=len), key=_what_lines_depend_on, lock=Lock())
def lines_of(campaign: Campaign, entry: ShownEntry) -> str:
    """An entry's lines never change, so all who may read the same ones share one drawing."""
    return render_to_string("campaigns/_lines.html", {"campaign": campaign, "entry": entry})


@register.simple_tag(takes_context=True)
def nav_link(context: template.Context, label: str, name: str) -> str:
    """A link to a page in this campaign, marked if it is the one that is open."""
    is_current = context["request"].resolver_match.url_name == name
    return format_html(
        '<a href="{}" aria-current="{}">{}</a>', at(context, name), "page" if is_current else "false", label
    )
