"""Regions: the named partials of a page, each of which can be drawn alone when its topics change."""

from collections.abc import Collection, Iterator
from typing import Any

from django.http import HttpRequest
from django.template import Context, Node, Template, TemplateSyntaxError
from django.template.base import FilterExpression, NodeList, Parser, Token
from django.template.context import make_context
from django.template.loader import get_template
from django.template.loader_tags import ExtendsNode
from django.utils.html import format_html

from campaigns.live.hub import EVERYTHING

# Tags that set no variable and hide nothing, so a region inside them is the same when it is drawn alone.
_MAY_ENCLOSE_A_REGION = {"extends", "block", "move"}


class Region(Node):
    def __init__(self, name: FilterExpression, topics: FilterExpression, nodelist: NodeList) -> None:
        self.name = name
        self.topics = topics
        self.nodelist = nodelist

    def shows_any_of(self, topics: Collection[str], context: Context) -> bool:
        if EVERYTHING in topics:
            return True
        return any(topic in topics for topic in str(self.topics.resolve(context)).split())

    def render(self, context: Context) -> str:
        # What one region sets must not reach the next, which may be drawn without it.
        with context.push():
            content = self.nodelist.render(context)
        return format_html(
            '<div id="{}" class="region" data-topics="{}">{}</div>',
            self.name.resolve(context),
            self.topics.resolve(context),
            content,
        )


def parse_region(parser: Parser, token: Token) -> Region:
    """`{% region "name" "topic topic" %}…{% endregion %}`"""
    _, name, topics = token.split_contents()
    enclosing = {command for command, _ in parser.command_stack[:-1]}
    misplaced = enclosing - _MAY_ENCLOSE_A_REGION
    if misplaced:
        raise TemplateSyntaxError(f"The region {name} is drawn alone, so put {misplaced} inside it.")
    if parser.origin and str(parser.origin.template_name).rpartition("/")[2].startswith("_"):
        raise TemplateSyntaxError(f"The region {name} belongs in the page's own template, not in an include.")
    nodelist = parser.parse(("endregion",))
    parser.delete_first_token()
    return Region(parser.compile_filter(name), parser.compile_filter(topics), nodelist)


def render_regions(
    request: HttpRequest, template_name: str, values: dict[str, Any], topics: Collection[str]
) -> str:
    """The regions that show any of these topics, and nothing else of the page."""
    template = _compiled(template_name)
    context = make_context(values, request)
    with context.render_context.push_state(template), context.bind_template(template):
        stale = [region for region in _regions_of(template, context) if region.shows_any_of(topics, context)]
        return "".join(region.render(context) for region in stale)


def _regions_of(template: Template, context: Context) -> Iterator[Region]:
    """Those of the template, and of each template that it extends."""
    for node in template.nodelist.get_nodes_by_type(Region):
        assert isinstance(node, Region)
        yield node
    for node in template.nodelist:
        if isinstance(node, ExtendsNode) and isinstance(node.parent_name, FilterExpression):
            yield from _regions_of(_compiled(node.parent_name.resolve(context)), context)


def _compiled(name: str) -> Template:
    return get_template(name).template  # type: ignore[attr-defined, no-any-return]
