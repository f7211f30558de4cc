"""Fitting what people typed into a sentence, without changing it."""

import re
from collections.abc import Sequence

# A goal that starts with one of these cannot follow "tried to".
_NOT_A_VERB = re.compile(
    "a|an|the|her|his|my|our|their|its|she|he|i|we|they|it|you|no|not|some|all|this|that|these|those|"
    r"who|what|where|when|why|how|if|so|for|in|on|at|with|one|there|\w*[aeiouy]\w*ing"
)


def listed(items: Sequence[str]) -> str:
    *most, last = items
    return f"{', '.join(most)} and {last}" if most else last


def quoted(words: str) -> str:
    is_quoted = words.startswith(("“", '"')) and words.endswith(("”", '"'))
    return words if is_quoted else f"“{words}”"


def with_full_stop(text: str) -> str:
    return text if text.rstrip('”"').endswith((".", "!", "?", "…")) else f"{text}."


def attempt(who: str, goal: str) -> str:
    """A clause that says what she was after. A goal that may not be a verb's phrase is quoted."""
    first = goal.partition(" ")[0]
    if first == "to":
        return f"{who} tried {goal.rstrip('.')}"
    if first.replace("-", "").isalpha() and first.islower() and not _NOT_A_VERB.fullmatch(first):
        return f"{who} tried to {goal.rstrip('.')}"
    return f"{who} had one aim, {quoted(goal)}"
