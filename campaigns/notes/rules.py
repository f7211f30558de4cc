"""The paragraphs of a GM-only part, and how a Reveal button names one."""

from collections import Counter

from campaigns.engine.refusals import digest
from campaigns.rules.markup import paragraphs

MOST_PARAGRAPHS = 500
"""Each is drawn with a button. Any more than this are drawn, and revealed, as one."""


def marked_paragraphs(text: str) -> dict[str, str]:
    """Each paragraph, in order, under a mark that no other can come to have.

    A mark follows from the words and not the place, so it outlasts changes to other paragraphs. Twins are
    told apart by their order and their number, so that the mark of one does not pass to the next.
    """
    found = paragraphs(text)
    if len(found) > MOST_PARAGRAPHS:
        found[MOST_PARAGRAPHS:] = [joined(*found[MOST_PARAGRAPHS:])]
    twins = Counter(found)
    seen: Counter[str] = Counter()
    marked = {}
    for paragraph in found:
        seen[paragraph] += 1
        marked[digest(paragraph, seen[paragraph], twins[paragraph])[:16]] = paragraph
    return marked


def joined(*texts: str) -> str:
    """With an empty line between each and the next."""
    return "\n\n".join(text.rstrip() for text in texts if text.strip())
