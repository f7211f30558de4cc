"""Our Markdown: CommonMark with tables and most of what Obsidian adds, and no raw HTML or remote pictures."""

import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache
from html import escape
from typing import Any

import nh3
from markdown_it import MarkdownIt
from markdown_it.token import Token

from campaigns.rules import markup_syntax as syntax
from campaigns.rules.comments import without_comments
from campaigns.rules.front_matter import split_front_matter
from campaigns.rules.link_targets import LINK, is_picture_file, last_part, targets_in
from campaigns.rules.swelling import Budget, Swells, budget_plugin
from campaigns.rules.text import fold_name

Draw = Callable[[str, str], str]
"""Gives the HTML for a name and its label."""

# The marks of headings, quotations, lists, tasks, call-outs, footnotes, emphasis and code.
_MARKS = re.compile(
    rf"^[ \t]*(?:#{{1,6}}|>|[-+](?: \[[ xX]\])?)[ \t]|{syntax.CALL_OUT.pattern}"
    r"|\[\^\w{1,60}\]:?|[*`]|~~|==(?=\S)|(?<=\S)==",
    re.MULTILINE,
)
# [label](address), or the same as a picture.
_WEB_LINK = re.compile(r"!?\[([^\[\]\n]{0,400})\]\([^()\s]{0,2000}\)")
_TAGS = {
    *("p", "br", "hr", "h2", "h3", "blockquote", "pre", "ul", "ol", "li", "details", "summary"),
    *("em", "strong", "s", "code", "a", "span", "mark", "sup", "small", "img"),
    *("table", "thead", "tbody", "tr", "th", "td"),
}
_ATTRIBUTES = {
    "a": {"href", "class", "title", "data-aside"},
    "span": {"class", "role", "aria-label"},
    "ol": {"start"},
    "li": {"value"},
    "p": {"class"},
    "blockquote": {"class"},
    "details": {"class", "open"},
    "summary": {"class"},
    "img": {"src", "alt", "width", "height", "loading"},
}
_TASKS = {
    True: '<span class="task" role="img" aria-label="Done">☑</span> ',
    False: '<span class="task" role="img" aria-label="To do">☐</span> ',
}


def _draw_link(renderer: Any, tokens: Sequence[Token], at: int, options: Any, env: Any) -> str:
    name = tokens[at].meta["name"]
    draw = env["draw_picture"] if _is_picture(tokens[at]) else env["draw_link"]
    return str(draw(name, tokens[at].content))


def _is_picture(link: Token) -> bool:
    return bool(link.meta["embeds"]) and is_picture_file(link.meta["name"])


def _name_picture(name: str, label: str) -> str:
    return f'<span class="unwritten">{escape(last_part(name))}</span>'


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
    """In notes, with the number that was typed, where Markdown would count for itself."""
    number = tokens[at].info if env["as_notes"] else ""
    opening = f'<li value="{number}">' if number else "<li>"
    if "checked" in tokens[at].meta:
        return opening + _TASKS[tokens[at].meta["checked"]]
    return opening


def _parser() -> MarkdownIt:
    options = {"html": False, "breaks": True, "tasklists": True}
    parser = MarkdownIt("commonmark", options).enable(["table", "strikethrough"])
    parser.use(syntax.links_plugin).use(syntax.call_outs_plugin).use(syntax.marks_plugin)
    parser.use(syntax.footnotes_plugin).use(budget_plugin)
    parser.add_render_rule("named_link", _draw_link)
    parser.add_render_rule("image", _draw_image)
    parser.add_render_rule("heading_open", _draw_heading)
    parser.add_render_rule("heading_close", _draw_heading)
    parser.add_render_rule("list_item_open", _draw_item)
    return parser


_markdown = _parser()
# Notes are often typed with no thought of Markdown. These rules would hide or change what such a note says:
# an indented line, a line above dashes, "[Wren]: owes", and "&copy;".
_notes = _parser().disable(["code", "lheading", "reference", "entity"])


def as_read(text: str) -> str:
    """An entry's text without its front matter and comments."""
    return split_front_matter(without_comments(text))[1]


def to_html(
    text: str,
    draw_link: Draw,
    *,
    as_notes: bool = False,
    as_talk: bool = False,
    draw_picture: Draw = _name_picture,
) -> str:
    """It is an entry's text unless it is notes or talk. One that swells is drawn as it was typed."""
    if not (as_notes or as_talk):
        text = as_read(text)
    parser = _notes if as_notes else _markdown
    env = {"draw_link": draw_link, "draw_picture": draw_picture, "as_notes": as_notes, "budget": Budget(text)}
    try:
        html = parser.render(text, env)
    except Swells:
        return f"<pre>{escape(text)}</pre>"
    return nh3.clean(html, tags=_TAGS, attributes=_ATTRIBUTES, url_schemes={"http", "https", "mailto"})


@dataclass(frozen=True)
class Survey:
    """What parsing a text found."""

    pieces: int
    swells: bool = False
    links: frozenset[str] = frozenset()
    """Folded."""
    pictures: tuple[str, ...] = ()


def _links_among(tokens: list[Token], env: dict[str, Any]) -> Iterator[Token]:
    in_footnotes = [each.get("tokens", []) for each in env.get("footnotes", {}).get("list", {}).values()]
    for inline in [*(token.children or [] for token in tokens), *in_footnotes]:
        yield from (token for token in inline if token.type == "named_link")


@lru_cache(maxsize=16)
def survey(text: str) -> Survey:
    """A form asks first, so that the move finds the text already parsed."""
    budget = Budget(text)
    env = {"budget": budget}
    try:
        links = list(_links_among(_markdown.parse(text, env), env))
    except Swells:
        return Survey(budget.spent, swells=True)
    return Survey(
        budget.spent,
        links=frozenset(fold_name(each.meta["name"]) for each in links if not _is_picture(each)),
        pictures=tuple(dict.fromkeys(each.meta["name"] for each in links if _is_picture(each))),
    )


def linked_names(text: str) -> frozenset[str]:
    """Folded."""
    return survey(as_read(text)).links


def paragraphs(text: str) -> list[str]:
    """What stands between empty lines. An empty line in a block of code divides nothing."""
    try:
        tokens = _notes.parse(text, {"budget": Budget(text)})
    except Swells:
        return [text]
    fenced: set[int] = set()
    for token in tokens:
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
    return any(targets_in(text))


def names_in_brackets(text: str) -> set[str]:
    """Folded. It is quick enough for every note in a campaign, and finds links in code too."""
    return {fold_name(target) for target in targets_in(text)}


def _words_of_link(found: re.Match[str]) -> str:
    is_picture = found[1] and is_picture_file(found[2])
    return "" if is_picture else found[3] or found[2]


def without_marks(text: str) -> str:
    """Roughly as it reads, and quick enough to do for every entry in a search."""
    unlinked = _WEB_LINK.sub(r"\1", LINK.sub(_words_of_link, text))
    return _MARKS.sub("", syntax.LINE_BREAK.sub(" ", unlinked))
