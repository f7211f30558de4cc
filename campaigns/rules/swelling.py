"""Stops the parsing of Markdown that draws as far more than was written.

A table's short rows are filled out to its width, and a reference link repeats its whole address, so a few
lines can ask for megabytes. The parser pays for its work in pieces, and stops when it has none left.
"""

from html import escape
from typing import Any

from markdown_it import MarkdownIt
from markdown_it.rules_core import StateCore
from markdown_it.token import Token

MOST_PIECES = 50_000
PIECES_PER_CHARACTER = 4
PIECES_FOR_ANY_TEXT = 1_000
_PIECES_PER_LINK = 8
_ADDRESS_CHARACTERS_PER_PIECE = 20

TOO_MUCH = (
    "This would be too large when drawn. A text draws as at most "
    f"{MOST_PIECES:,} pieces (cells, lines, marks and links), and {PIECES_PER_CHARACTER} for each character. "
    "Look for a very wide table, or a long link that is used many times."
)


class Swells(Exception):
    pass


class Budget:
    """For one text. The parser finds it in its environment, under "budget"."""

    def __init__(self, text: str) -> None:
        self.spent = 0
        self._most = min(MOST_PIECES, PIECES_FOR_ANY_TEXT + PIECES_PER_CHARACTER * len(text))

    def spend(self, pieces: int = 1) -> None:
        self.spent += pieces
        if self.spent > self._most:
            raise Swells


class _PaidTokens(list[Token]):
    def __init__(self, budget: Budget) -> None:
        self._budget = budget

    def append(self, token: Token) -> None:
        if token.nesting >= 0:
            self._budget.spend()
        super().append(token)


def _pay_for_blocks(state: StateCore) -> None:
    state.tokens = _PaidTokens(state.env["budget"])


def _pay_for_a_step(state: Any, *where: Any) -> bool:
    """It comes before every other rule, and matches nothing."""
    state.env["budget"].spend()
    return False


def _pay_for_links(state: StateCore) -> None:
    for token in state.tokens:
        for child in token.children or ():
            if child.attrs or child.meta:
                characters = sum(len(escape(str(value))) for value in child.attrs.values())
                state.env["budget"].spend(_PIECES_PER_LINK + characters // _ADDRESS_CHARACTERS_PER_PIECE)


def budget_plugin(parser: MarkdownIt) -> None:
    parser.core.ruler.before("block", "pay_for_blocks", _pay_for_blocks)
    parser.core.ruler.after("inline", "pay_for_links", _pay_for_links)
    parser.inline.ruler.before("text", "pay_for_a_step", _pay_for_a_step)
    # These blocks look ahead for their end, and may read the same lines again and again.
    looking_ahead = ["paragraph", "reference", "blockquote"]
    parser.block.ruler.before("table", "pay_for_a_step", _pay_for_a_step, {"alt": looking_ahead})
