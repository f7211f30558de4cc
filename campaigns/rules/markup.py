"""Our Markdown: CommonMark with tables and `[[links]]`, and no raw HTML or remote pictures."""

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
_ATTRIBUTES = {
    "a": {"href", "class", "title", "data-aside"},
    "span": {"class"},
    "ol": {"start"},
    "li": {"value"},
}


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


def _draw_item(renderer: Any, tokens: Sequence[Token], at: int, options: Any, env: Any) -> str:
    """With the number that was typed, where Markdown would count for itself."""
    number = tokens[at].info
    return f'<li value="{number}">' if number else "<li>"


def _parser() -> MarkdownIt:
    parser = MarkdownIt("commonmark", {"html": False, "breaks": True}).enable(["table", "strikethrough"])
    parser.inline.ruler.before("link", "named_link", _read_link)
    parser.add_render_rule("named_link", _draw_link)
    parser.add_render_rule("image", _draw_image)
    parser.add_render_rule("heading_open", _draw_heading)
    parser.add_render_rule("heading_close", _draw_heading)
    return parser


_markdown = _parser()
# Notes are often typed with no thought of Markdown. These rules would hide or change what such a note says:
# an indented line, a line above dashes, "[Wren]: owes", and "&copy;".
_notes = _parser().disable(["code", "lheading", "reference", "entity"])
_notes.add_render_rule("list_item_open", _draw_item)


def to_html(text: str, draw_link: Callable[[str, str], str], *, as_notes: bool = False) -> str:
    """`draw_link` gives the HTML for a link's name and label."""
    parser = _notes if as_notes else _markdown
    html = parser.render(text, {"draw_link": draw_link})
    return nh3.clean(html, tags=_TAGS, attributes=_ATTRIBUTES, url_schemes={"http", "https", "mailto"})


def paragraphs(text: str) -> list[str]:
    """What stands between empty lines. An empty line in a block of code divides nothing."""
    fenced: set[int] = set()
    for token in _notes.parse(text):
        if token.type == "fence" and token.map:
            fenced.update(range(*token.map))
    found: list[list[str]] = [[]]
    for number, line in enumerate(re.split(r"\r\n?|\n", text)):
        if line.strip() or number in fenced:
            found[-1].append(line)
        else:
            found.append([])
    return ["\n".join(lines) for lines in found if lines]


def has_link(text: str) -> bool:
    """Quick, and true too of a link in code, which is not drawn as one."""
    return bool(_LINK.search(text))


def names_in_brackets(text: str) -> set[str]:
    """Folded. It is quick enough for every note in a campaign, and finds links in code too."""
    return {fold_name(found[1]) for found in _LINK.finditer(text)}


@lru_cache(maxsize=16)
def linked_names(text: str) -> frozenset[str]:
    """Folded. A form asks first, so that the move finds the text already parsed."""
    inline = (child for token in _markdown.parse(text) for child in token.children or ())
    return frozenset(fold_name(token.meta["name"]) for token in inline if token.type == "named_link")


def without_marks(text: str) -> str:
    """Roughly as it reads, and quick enough to do for every entry in a search."""
    unlinked = _LINK.sub(lambda found: found[2] or found[1], text)
    return _MARKS.sub("", _WEB_LINK.sub(r"\1", unlinked))
