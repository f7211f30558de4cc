"""The prompts and the XP of downtime discussions."""

from collections.abc import Mapping, Sequence

from campaigns.rules.sums import Sum
from catalogue.rules.book import Row

PROMPT_KEY = 80
"""How much of a prompt's text names it. Its number would shift when the table is edited."""
FURTHER_TALK = Sum.of("A further discussion", 1, "topic/winding-down")
TALK_XP = Sum.of("A downtime discussion", 1, "topic/winding-down")


def freshest(rows: Sequence[Row], draws: Mapping[str, int]) -> list[Row]:
    """The prompts that were drawn least often."""
    fewest = min(draws.get(row.text[:PROMPT_KEY], 0) for row in rows)
    return [row for row in rows if draws.get(row.text[:PROMPT_KEY], 0) == fewest]


def agreement_xp(tracks: Sequence[str], silent: int) -> Sum:
    """`silent` is how many of the princesses who are present did not choose."""
    if len(tracks) >= 2 and not silent and len(set(tracks)) == 1:
        return Sum.of("Everyone chose alike", 1, "topic/winding-down")
    return Sum()
