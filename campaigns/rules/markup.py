"""The journal's Markdown: CommonMark with tables and `[[links]]`, and no raw HTML or remote pictures."""

import re
from collections.abc import Callable, Sequence
from functools import lru_cache
from html import escape
from typing import Any

import nh3
from markdown_it import MarkdownIt
from markdown_it.rules_inline import StateInline
from markdown_it.token import Token

from campaigns.rules.text import fold_name

# [[name]] or [[name|label]]
_LINK = re.compile(r"\[\[([^\[\]|\n]{1,400})(?:\|([^\[\]\n]{0,400}))?\]\]")
# The marks of headings, quotations, lists, emphasis and code.
_MARKS = re.compile(r"^[ \t]*(?:#{1,6}|>|[-+])[ \t]|[*`]|~~", re.MULTILINE)
# [label](address), or the same as a picture.
_WEB_LINK = re.compile(r"!?\[([^\[\]\n]{0,400})\]\([^()\s]{0,2000}\)")
_TAGS = {
    *("p", "br", "hr", "h2", "h3", "blockquote", "pre", "ul", "ol", "li"),
    *("em", "strong", "s", "code", "a", "span"),
    *("table", "thead", "tbody", "tr", "th", "td"),
}
_ATTRIBUTES = {"a": {"href", "class", "title", "data-aside"}, "span": {"class"}, "ol": {"start"}}


def _read_link(state: StateInline, silent: bool) -> bool:
    """A markdown-it inline rule. With `silent`, it only steps over the link."""
    found = _LINK.match(state.src, state.pos, state.posMax)
    if not found or not fold_name(found[1]):
        return False
    if not silent:
        token = state.push("named_link", "", 0)
        token.meta = {"name": found[1].strip()}
        token.content = (found[2] or "").strip() or found[1].strip()
    state.pos = found.end()
    return True


def _draw_link(renderer: Any, tokens: Sequence[Token], at: int, options: Any, env: Any) -> str:
    return str(env["draw_link"](tokens[at].meta["name"], tokens[at].content))


def _draw_image(renderer: Any, tokens: Sequence[Token], at: int, options: Any, env: Any) -> str:
    """As a link: loading it would tell another site who is reading."""
    address = str(tokens[at].attrs["src"])
    return f'<a href="{escape(address)}">{escape(tokens[at].content or address)}</a>'


def _draw_heading(renderer: Any, tokens: Sequence[Token], at: int, options: Any, env: Any) -> str:
    """The entry's title is the page's only first-level heading."""
    token = tokens[at]
    tag = "h2" if token.tag in ("h1", "h2") else "h3"
    is_closing = token.nesting < 0
    return f"</{tag}>" if is_closing else f"<{tag}>"


_markdown = MarkdownIt("commonmark", {"html": False, "breaks": True}).enable(["table", "strikethrough"])
_markdown.inline.ruler.before("link", "named_link", _read_link)
_markdown.add_render_rule("named_link", _draw_link)
_markdown.add_render_rule("image", _draw_image)
_markdown.add_render_rule("heading_open", _draw_heading)
_markdown.add_render_rule("heading_close", _draw_heading)


def to_html(text: str, draw_link: Callable[[str, str], str]) -> str:
    """`draw_link` gives the HTML for a link's name and label."""
    html = _markdown.render(text, {"draw_link": draw_link})
    return nh3.clean(html, tags=_TAGS, attributes=_ATTRIBUTES, url_schemes={"http", "https", "mailto"})


@lru_cache(maxsize=16)
def linked_names(text: str) -> frozenset[str]:
    """Folded. A form asks first, so that the move finds the text already parsed."""
    inline = (child for token in _markdown.parse(text) for child in token.children or ())
    return frozenset(fold_name(token.meta["name"]) for token in inline if token.type == "named_link")


def without_marks(text: str) -> str:
    """Roughly as it reads, and quick enough to do for every entry in a search."""
    unlinked = _LINK.sub(lambda found: found[2] or found[1], text)
    return _MARKS.sub("", _WEB_LINK.sub(r"\1", unlinked))
