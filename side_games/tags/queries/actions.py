"""The catalogue of actions."""

from campaigns.models import Campaign
from campaigns.rules.text import fold
from catalogue.queries import book_of
from catalogue.rules.entries import Rule

KIND = "tag-action"
_LISTS = ("effects", "helpful", "hindering", "feats", "consequences")


def suggested(campaign: Campaign, key: str, fact: str) -> tuple[str, ...]:
    """Nothing, if no action was chosen or its entry has gone."""
    book = book_of(campaign)
    return tuple(book[key].fact(fact)) if key in book and book[key].kind == KIND else ()


def _text_of(action: Rule) -> str:
    lines = [line for fact in _LISTS for line in action.fact(fact)]
    return fold(" ".join([action.name, *action.also, action.fact("group"), action.summary, *lines]))


def grouped(campaign: Campaign, query: str = "") -> dict[str, list[Rule]]:
    """The actions that hold every word of the query, by group. Those with it in their names come first."""
    words = fold(query).split()
    found = [each for each in book_of(campaign).of(KIND) if all(word in _text_of(each) for word in words)]
    groups: dict[str, list[Rule]] = {}
    for action in sorted(found, key=lambda each: not all(word in fold(each.name) for word in words)):
        groups.setdefault(action.fact("group") or "Other", []).append(action)
    return groups
