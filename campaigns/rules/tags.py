"""A journal entry's tags, as people type them."""

import re

from campaigns.rules.text import fold_name


def read_tags(typed: str) -> list[str]:
    """They are parted by commas, or each begins with a #. A repeated one keeps its first spelling."""
    tags: dict[str, str] = {}
    for piece in re.split(r"[,，、;]|(?:^|\s)#", typed):
        tag = " ".join(piece.split())
        if tag:
            tags.setdefault(fold_name(tag), tag)
    return list(tags.values())
