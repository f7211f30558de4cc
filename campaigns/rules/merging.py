"""Two people's changes to one text, as one text."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from difflib import SequenceMatcher

from campaigns.rules.differences import MOST_COMPARISONS

CLASH_BEGINS = "⟦"
_LINES = re.compile(r"[^\n]+|\n")
_WORDS = re.compile(r"\w+|\W")


@dataclass(frozen=True)
class Clash:
    """A stretch that both have changed, each in their own way."""

    theirs: str
    mine: str

    def marked(self, their_name: str, my_name: str) -> str:
        return f"{CLASH_BEGINS}{their_name}: {self.theirs}⟧{CLASH_BEGINS}{my_name}: {self.mine}⟧"


def _kept_places(base: list[str], changed: list[str]) -> dict[int, int]:
    """For each piece of the base that was left alone, where it is now."""
    blocks = SequenceMatcher(None, base, changed, autojunk=False).get_matching_blocks()
    return {start + step: new_start + step for start, new_start, size in blocks for step in range(size)}


def _stretches(base: list[str], theirs: list[str], mine: list[str]) -> Iterator[tuple[str, str, str]]:
    """All three texts, cut at each piece that neither person changed."""
    in_theirs = _kept_places(base, theirs)
    in_mine = _kept_places(base, mine)
    at_base = at_theirs = at_mine = 0
    for place in sorted(in_theirs.keys() & in_mine.keys()):
        between = (base[at_base:place], theirs[at_theirs : in_theirs[place]], mine[at_mine : in_mine[place]])
        yield "".join(between[0]), "".join(between[1]), "".join(between[2])
        yield base[place], base[place], base[place]
        at_base, at_theirs, at_mine = place + 1, in_theirs[place] + 1, in_mine[place] + 1
    yield "".join(base[at_base:]), "".join(theirs[at_theirs:]), "".join(mine[at_mine:])


def _merged(base: str, theirs: str, mine: str, cutters: list[re.Pattern[str]]) -> Iterator[str | Clash]:
    if mine in (base, theirs):
        yield theirs
    elif theirs == base:
        yield mine
    elif not base and (mine.startswith("\n") or theirs.endswith("\n")):
        # Both have added something at one place, but on different lines.
        yield theirs + mine
    elif not base and (theirs.startswith("\n") or mine.endswith("\n")):
        yield mine + theirs
    elif not cutters:
        yield Clash(theirs, mine)
    else:
        pieces = [cutters[0].findall(text) for text in (base, theirs, mine)]
        # Comparing takes quadratic time, so a very long stretch is a clash as a whole.
        if not base or len(pieces[0]) * max(map(len, pieces)) > MOST_COMPARISONS:
            yield Clash(theirs, mine)
            return
        for stretch in _stretches(*pieces):
            yield from _merged(*stretch, cutters[1:])


def merge(base: str, theirs: str, mine: str) -> list[str | Clash]:
    """Line by line, and word by word within a line that both have changed."""
    return list(_merged(base, theirs, mine, [_LINES, _WORDS]))
