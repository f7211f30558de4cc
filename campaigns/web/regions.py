"""Regions: the named partials of a page, each of which can be drawn alone when its topics change."""

from collections.abc import Collection, Iterator
from functools import lru_cache
from typing import Any

from django.http import HttpRequest
from django.template import Context, Node, Template, TemplateSyntaxError
from django.template.base import FilterExpression, NodeList, Parser, Token
from django.template.context import make_context
from django.template.library import SimpleBlockNode
from django.template.loader import get_template
from django.template.loader_tags import BLOCK_CONTEXT_KEY, BlockContext, BlockNode, ExtendsNode
from django.utils.html import format_html
from django.utils.safestring import mark_safe

from campaigns.live.hub import EVERYTHING
from campaigns.live.news import RULES
from campaigns.models import Campaign, Member

# Settings, roles and rule entries change seldom, and bear on almost anything, so no region has to list them.
SHOWN_EVERYWHERE = (Campaign.topic, Member.topic, RULES)
# Tags that set no variable and hide nothing, so a region inside them is the same when it is drawn alone.
_MAY_ENCLOSE_A_REGION = {"extends", "block", "move"}


class Region(Node):
    def __init__(self, name: FilterExpression, topics: FilterExpression | None, nodelist: NodeList) -> None:
        self.name = name
        self.topics = topics
        self.nodelist = nodelist

    def _topics(self, context: Context) -> list[str]:
        own = str(self.topics.resolve(context)).split() if self.topics else []
        return [*own, *SHOWN_EVERYWHERE]

    def shows_any_of(self, topics: Collection[str], context: Context) -> bool:
        if EVERYTHING in topics:
            return True
        return any(topic in topics for topic in self._topics(context))

    def render(self, context: Context) -> str:
        # What one region sets must not reach the next, which may be drawn without it.
        with context.push():
            content = self.nodelist.render(context)
        return format_html(
            '<div id="{}" class="region" data-topics="{}">{}</div>',
            self.name.resolve(context),
            " ".join(self._topics(context)),
            content,
        )


class Title(Node):
    """The page's `<title>`. It may name a row, so it is drawn again with any region."""

    def __init__(self, nodelist: NodeList) -> None:
        self.nodelist = nodelist

    def render(self, context: Context) -> str:
        return format_html("<title>{}</title>", mark_safe(self.nodelist.render(context).strip()))


def parse_region(parser: Parser, token: Token) -> Region:
    """`{% region "name" "topic topic" %}…{% endregion %}`. It needs no topics of its own."""
    _, name, *topics = token.split_contents()
    if len(topics) > 1:
        raise TemplateSyntaxError(f"The region {name} takes its topics as one string.")
    enclosing = {command for command, _ in parser.command_stack[:-1]}
    misplaced = enclosing - _MAY_ENCLOSE_A_REGION
    if misplaced:
        raise TemplateSyntaxError(f"The region {name} is drawn alone, so put {misplaced} inside it.")
    if parser.origin and str(parser.origin.template_name).rpartition("/")[2].startswith("_"):
        raise TemplateSyntaxError(f"The region {name} belongs in the page's own template, not in an include.")
    nodelist = parser.parse(("endregion",))
    parser.delete_first_token()
    return Region(parser.compile_filter(name), parser.compile_filter(topics[0]) if topics else None, nodelist)


def parse_title(parser: Parser, token: Token) -> Title:
    """`{% page_title %}…{% endpage_title %}`"""
    nodelist = parser.parse(("endpage_title",))
    parser.delete_first_token()
    return Title(nodelist)


def render_regions(
    request: HttpRequest, template_name: str, values: dict[str, Any], topics: Collection[str]
) -> str:
    """The title and the regions that show any of these topics, and nothing else of the page."""
    template = _compiled(template_name)
    context = make_context(values, request)
    with context.render_context.push_state(template), context.bind_template(template):
        lineage = list(_lineage(template, context))
        # As `extends` does, so that the title's block is the page's own.
        blocks = context.render_context[BLOCK_CONTEXT_KEY] = BlockContext()
        for each in lineage:
            blocks.add_blocks({block.name: block for block in _nodes(BlockNode, [each])})
        stale = [region for region in _nodes(Region, lineage) if region.shows_any_of(topics, context)]
        return "".join(node.render(context) for node in [*_nodes(Title, lineage), *stale])


def _lineage(template: Template, context: Context) -> Iterator[Template]:
    """The template, and each template that it extends."""
    yield template
    for node in template.nodelist:
        if isinstance(node, ExtendsNode) and isinstance(node.parent_name, FilterExpression):
            yield from _lineage(_compiled(node.parent_name.resolve(context)), context)


def _nodes(kind: type, templates: list[Template]) -> list[Any]:
    return [node for template in templates for node in _nodes_of(template, kind)]


@lru_cache(maxsize=1024)
def _nodes_of(template: Template, kind: type) -> list[Any]:
    return _nodes_in(template.nodelist, kind)


def _nodes_in(nodelist: NodeList, kind: type[Node]) -> list[Any]:
    found = nodelist.get_nodes_by_type(kind)
    # Django's own search does not enter a simple block tag, such as `move`.
    blocks: list[Any] = nodelist.get_nodes_by_type(SimpleBlockNode)
    for block in blocks:
        found += _nodes_in(block.nodelist, kind)
    return found


def _compiled(name: str) -> Template:
    return get_template(name).template  # type: ignore[attr-defined, no-any-return]
