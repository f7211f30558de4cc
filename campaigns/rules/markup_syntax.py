"""Plug-ins for markdown-it: what notes hold beyond CommonMark."""

import re
from collections.abc import Sequence
from html import escape
from typing import Any

from markdown_it import MarkdownIt
from markdown_it.rules_core import StateCore
from markdown_it.rules_inline import StateInline
from markdown_it.rules_inline.state_inline import Delimiter
from markdown_it.token import Token
from mdit_py_plugins.footnote import footnote_plugin
from mdit_py_plugins.footnote.index import footnote_ref

from campaigns.rules.link_targets import LINK, file_at
from campaigns.rules.text import fold_name

CALL_OUT = re.compile(r"\[!([\w-]{1,40})(?:\|[^\]\n]{0,80})?\]([+-]?)[ \t]*")
LINE_BREAK = re.compile(r"<br ?/?>", re.IGNORECASE)
_FOOTNOTE = re.compile(r"\[\^[^\s\[\]]{1,60}\]")
_HIDDEN_BAR = "\0"
"""markdown-it has replaced every null character by the time that this is used."""
_WARNINGS = {"warning", "caution", "attention", "danger", "error", "failure", "bug"}


# Links


def _named_link(token: Token, name: str, label: str, embeds: bool) -> Token:
    token.meta = {"name": name, "embeds": embeds}
    token.content = label.strip() or name
    return token


def _read_link(state: StateInline, silent: bool) -> bool:
    """With `silent`, an inline rule only steps over what it matches."""
    found = LINK.match(state.src, state.pos, state.posMax)
    if not found or not fold_name(found[2]):
        return False
    if not silent:
        _named_link(state.push("named_link", "", 0), found[2].strip(), found[3] or "", bool(found[1]))
    state.pos = found.end()
    return True


def _hide_bars(state: StateCore) -> None:
    """Or a table would end its cell at the bar in [[Wren|our knight]]."""
    state.src = LINK.sub(
        lambda link: re.sub(r"\\?\|", lambda bar: bar[0][:-1] + _HIDDEN_BAR, link[0]), state.src
    )


def _show_bars(state: StateCore) -> None:
    for token in state.tokens:
        token.content = token.content.replace(_HIDDEN_BAR, "|")


def _read_file_links(state: StateCore) -> None:
    """[the mill](Mill.md) means [[Mill.md|the mill]], and ![](map.png) means ![[map.png]]."""
    for token in state.tokens:
        if not token.children:
            continue
        children = iter(token.children)
        token.children = []
        for child in children:
            name = file_at(str(child.attrs.get("href") or child.attrs.get("src") or "")).strip()
            if not name:
                token.children.append(child)
                continue
            label = child.content
            if child.type == "link_open":
                while (inner := next(children)).type != "link_close":
                    label += inner.content
            token.children.append(_named_link(Token("named_link", "", 0), name, label, child.type == "image"))


def links_plugin(parser: MarkdownIt) -> None:
    parser.inline.ruler.before("link", "named_link", _read_link)
    parser.core.ruler.before("block", "hide_bars", _hide_bars)
    parser.core.ruler.after("block", "show_bars", _show_bars)
    parser.core.ruler.push("file_links", _read_file_links)


# Call-outs


def _read_call_outs(state: StateCore) -> None:
    """A quotation that begins with [!note]. The rest of that line is its title."""
    tokens = state.tokens
    state.tokens = []
    quotations: list[Token] = []
    at = 0
    while at < len(tokens):
        token = tokens[at]
        state.tokens.append(token)
        at += 1
        if token.type == "blockquote_close":
            token.tag = quotations.pop().tag
        elif token.type == "blockquote_open":
            quotations.append(token)
            found = tokens[at].type == "paragraph_open" and CALL_OUT.match(tokens[at + 1].content)
            if found:
                title, _, rest = tokens[at + 1].content[found.end() :].partition("\n")
                state.tokens += _begin_call_out(token, found[1].lower(), found[2], title)
                tokens[at + 1].content = rest
                if not rest:
                    at += 3


def _begin_call_out(quotation: Token, kind: str, folds: str, title: str) -> list[Token]:
    """Returns the tokens of its title."""
    quotation.attrs["class"] = "call-out warns" if kind in _WARNINGS else "call-out"
    if folds:
        quotation.tag = "details"
    if folds == "+":
        quotation.attrs["open"] = ""
    tag = "summary" if folds else "p"
    return [
        Token("title_open", tag, 1, attrs={"class": "call-out-title"}),
        Token("inline", "", 0, content=title or kind.capitalize(), children=[]),
        Token("title_close", tag, -1),
    ]


def call_outs_plugin(parser: MarkdownIt) -> None:
    parser.core.ruler.before("inline", "call_outs", _read_call_outs)


# ==Marks== and <br>


def _read_equals_signs(state: StateInline, silent: bool) -> bool:
    if silent or state.src[state.pos] != "=":
        return False
    run = state.scanDelims(state.pos, True)
    state.push("text", "", 0).content = "=" * run.length
    if run.length == 2:
        at = len(state.tokens) - 1
        state.delimiters.append(Delimiter(ord("="), 0, at, -1, run.can_open, run.can_close))
    state.pos += run.length
    return True


def _pair_marks(state: StateInline) -> None:
    inner = [meta["delimiters"] for meta in state.tokens_meta if meta and "delimiters" in meta]
    for delimiters in [state.delimiters, *inner]:
        for opening in delimiters:
            if opening.marker == ord("=") and opening.end >= 0:
                state.tokens[opening.token] = Token("mark_open", "mark", 1)
                state.tokens[delimiters[opening.end].token] = Token("mark_close", "mark", -1)


def _read_line_break(state: StateInline, silent: bool) -> bool:
    found = LINE_BREAK.match(state.src, state.pos, state.posMax)
    if not found:
        return False
    if not silent:
        state.push("hardbreak", "br", 0)
    state.pos = found.end()
    return True


def marks_plugin(parser: MarkdownIt) -> None:
    parser.inline.ruler.before("emphasis", "mark", _read_equals_signs)
    parser.inline.ruler2.before("emphasis", "mark", _pair_marks)
    parser.inline.ruler.before("autolink", "line_break", _read_line_break)


# Footnotes


def _read_footnote_mark(state: StateInline, silent: bool) -> bool:
    # The library's rule would read to the end of the text for each [^ that is never closed.
    if not _FOOTNOTE.match(state.src, state.pos, state.posMax):
        return False
    # A GM-only part is drawn a paragraph at a time, so a mark may be drawn apart from its footnote.
    return footnote_ref(state, silent, always_match=state.src[state.pos + 2].isalnum())


def _draw_footnote_mark(renderer: Any, tokens: Sequence[Token], at: int, options: Any, env: Any) -> str:
    meta = tokens[at].meta
    if "label" in meta:
        return f"<sup>{escape(meta['label'])}</sup>"
    words = env["footnotes"]["list"][meta["id"]]["tokens"]
    for each in words:
        # Escaped characters become plain text in a later pass, which these tokens miss.
        if each.type == "text_special":
            each.type = "text"
    return f" <small>({renderer.renderInline(words, options, env)})</small>"


def _open_footnote(renderer: Any, tokens: Sequence[Token], at: int, options: Any, env: Any) -> str:
    return f'<blockquote class="footnote"><sup>{escape(tokens[at].meta["label"])}</sup>'


def footnotes_plugin(parser: MarkdownIt) -> None:
    """Each stays where it was written, and has no id, since one page may draw many texts."""
    parser.use(footnote_plugin, move_to_end=False)
    parser.inline.ruler.at("footnote_ref", _read_footnote_mark)
    parser.add_render_rule("footnote_ref", _draw_footnote_mark)
    parser.add_render_rule("footnote_reference_open", _open_footnote)
    parser.add_render_rule("footnote_reference_close", lambda *_: "</blockquote>")
