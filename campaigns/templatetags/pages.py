"""Tags that every template has: live regions, campaign URLs and forms that make a move."""

import secrets
from typing import Any

from django import template
from django.middleware.csrf import get_token
from django.template.base import FilterExpression, NodeList, Parser, Token
from django.template.loader import render_to_string
from django.utils.html import format_html, format_html_join
from django.utils.safestring import mark_safe

from campaigns import queries
from campaigns.live.hub import EVERYTHING
from campaigns.models import Clock
from campaigns.web import kept
from campaigns.web.paths import path_of

register = template.Library()


class RegionNode(template.Node):
    def __init__(self, name: FilterExpression, topics: FilterExpression, nodelist: NodeList) -> None:
        self.name, self.topics, self.nodelist = name, topics, nodelist

    def render(self, context: template.Context) -> str:
        topics = str(self.topics.resolve(context))
        stale = context.get("stale_topics")
        if stale is not None and stale.isdisjoint([EVERYTHING, *topics.split()]):
            return ""
        html = format_html(
            '<div id="{}" class="region" data-topics="{}">{}</div>',
            self.name.resolve(context),
            topics,
            self.nodelist.render(context),
        )
        if (drawn := context.get("drawn_regions")) is not None:
            drawn.append(html)
        return html


@register.tag
def region(parser: Parser, token: Token) -> RegionNode:
    """`{% region "id" "topic topic" %}`: a part of the page that refreshes itself. Regions do not nest."""
    _, name, topics = token.split_contents()
    nodelist = parser.parse(("endregion",))
    parser.delete_first_token()
    return RegionNode(parser.compile_filter(name), parser.compile_filter(topics), nodelist)


@register.simple_tag(takes_context=True)
def at(context: template.Context, name: str, *args: Any) -> str:
    """The path of a page in this campaign."""
    return path_of(name, context["campaign"].slug, *args)


def move_form(context: template.Context, action: str, content: str, **attrs: Any) -> str:
    request = context["request"]
    if not hasattr(request, "form_token"):
        request.form_token = get_token(request)
    return format_html(
        '<form method="post" action="{0}" hx-post="{0}"{1}>'
        '<input type="hidden" name="csrfmiddlewaretoken" value="{2}">'
        '<input type="hidden" name="key" value="{3}">{4}</form>',
        action,
        format_html_join("", ' {}="{}"', ((name.replace("_", "-"), value) for name, value in attrs.items())),
        request.form_token,
        secrets.token_hex(8),
        content,
    )


@register.simple_block_tag(takes_context=True)
def move(context: template.Context, content: str, name: str, *args: Any, **attrs: Any) -> str:
    """A form that posts to a named campaign URL, or to a path, with a one-time key."""
    return move_form(context, name if name.startswith("/") else at(context, name, *args), content, **attrs)


@register.simple_tag(takes_context=True)
def lines_of(context: template.Context, entry: queries.ShownEntry) -> str:
    """An entry's lines never change, so all who may read the same ones share one drawing."""
    campaign = context["campaign"]
    key = (
        campaign.slug,
        campaign.rules_stamp,
        *campaign.side_games,
        entry.ref,
        *(line["audience"] for line in entry.lines),
    )
    if (html := kept.recall(key)) is None:
        html = kept.keep(
            key, render_to_string("campaigns/_lines.html", {"campaign": campaign, "entry": entry})
        )
    return mark_safe(html)


@register.simple_tag(takes_context=True)
def clocks_on_the_table(context: template.Context) -> list[queries.ShownClock]:
    viewer = context["viewer"]
    clocks = queries.table_clocks(viewer).exclude(kind=Clock.Kind.BIG_PICTURE)
    return [queries.show_clock(viewer, clock) for clock in clocks]


@register.simple_tag(takes_context=True)
def nav_link(context: template.Context, label: str, name: str, *also_current_on: str, key: str = "") -> str:
    is_current = context["request"].resolver_match.url_name in (name, *also_current_on)
    return format_html(
        '<a href="{}" aria-current="{}" data-key="{}">{}</a>',
        at(context, name),
        "page" if is_current else "false",
        key,
        label,
    )
