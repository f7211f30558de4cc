"""`%%Comments%%`, which are no part of a text as it is read. In code, `%%` is only two percent signs."""

import re
from collections.abc import Container, Iterator

MARK = "%%"
NOT_HIDDEN = (
    "Only a journal entry's text hides a %%comment%%. Whoever reads this would read it too, "
    "so take out the comment, or its percent signs."
)
_FENCE = r"^[ \t>]*+(?P<fence>`{3,}+(?=[^`\n]*$)|~{3,})"
_NEXT = re.compile(rf"{_FENCE}|(?P<ticks>`+)|{MARK}", re.MULTILINE)


def _end_of_code(text: str, opening: re.Match[str], unclosed: set[str]) -> int:
    """Code that never ends counts as none, so that a stray backtick cannot publish a comment."""
    if fence := opening["fence"]:
        if fence[0] in unclosed:
            return opening.end()
        closer = re.compile(rf"^[ \t>]*+{fence}{fence[0]}*+[ \t\r]*$", re.MULTILINE)
        closing = closer.search(text, opening.end())
        if closing is None:
            unclosed.add(fence[0])
    else:
        end_of_line = text.find("\n", opening.end())
        closer = re.compile(f"(?<!`){opening['ticks']}(?!`)")
        closing = closer.search(text, opening.end(), len(text) if end_of_line < 0 else end_of_line)
    return (closing or opening).end()


def _spans(text: str, open_ended: bool) -> Iterator[tuple[int, int, str]]:
    """Where each comment starts and ends, and its words."""
    if MARK not in text:
        return
    at = 0
    unclosed: set[str] = set()
    while found := _NEXT.search(text, at):
        if found[0] != MARK:
            at = _end_of_code(text, found, unclosed)
            continue
        end = text.find(MARK, found.end())
        if end < 0:
            if open_ended:
                yield found.start(), len(text), text[found.end() :].strip()
            return
        at = end + len(MARK)
        yield found.start(), at, text[found.end() : end].strip()


def split_comments(text: str, *, open_ended: bool = False, but: Container[str] = ()) -> tuple[str, list[str]]:
    """The text without its comments, and their words. Those in `but` stay where they are.

    With `open_ended`, a comment that is never closed runs to the end, as it does in Obsidian.
    """
    kept = []
    comments = []
    at = 0
    for start, end, words in _spans(text, open_ended):
        if words in but:
            continue
        before = text[at:start]
        # Not even a doubled space or an empty line is left to show where it stood.
        if (start == 0 or text[start - 1] == "\n") and text.startswith("\n", end):
            is_a_paragraph = text.endswith("\n\n", 0, start) and text.startswith("\n\n", end)
            end += 2 if is_a_paragraph else 1
        elif text[end : end + 1] in ("", " ", "\n", ".", ","):
            before = before.rstrip(" ")
        kept.append(before)
        at = end
        if words:
            comments.append(words)
    if at == 0:
        return text, []
    return "".join([*kept, text[at:]]).strip(), comments


def comments_in(text: str) -> list[str]:
    return split_comments(text)[1]


def without_comments(text: str) -> str:
    return split_comments(text)[0]


def defused(text: str) -> str:
    """It reads the same, but can neither open nor close a comment."""
    return re.sub("%(?=%)", r"%\\", text)


def with_no_open_comment(text: str) -> str:
    """For a text whose closed comments are gone."""
    for start, _, _ in _spans(text, open_ended=True):
        return text[:start] + defused(text[start:])
    return text
