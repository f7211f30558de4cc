"""Which of an entry's pictures its text means by `![[map.png]]`."""

from collections.abc import Callable, Sequence

from campaigns.models import Picture
from campaigns.rules.link_targets import last_part, without_ending
from campaigns.rules.text import fold_name


def _stem(name: str) -> str:
    return fold_name(without_ending(last_part(name)))


def picture_finder(pictures: Sequence[Picture]) -> Callable[[str], Picture | None]:
    """By the name of its file, then by that name in any folder and format, then by its caption."""
    by_file = {fold_name(each.file_name): each for each in reversed(pictures)}
    by_stem = {_stem(each.caption): each for each in reversed(pictures)}
    by_stem |= {_stem(each.file_name): each for each in reversed(pictures)}
    by_stem.pop("", None)
    return lambda name: by_file.get(fold_name(name)) or by_stem.get(_stem(name))
