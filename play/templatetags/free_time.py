from django import template

from kingdoms.models import Kingdom
from play.free_time.queries import budgets as free_time
from play.free_time.queries import discussions
from play.free_time.queries.budgets import Budget
from play.progress.queries.evening import current_affair
from princesses.models import Princess
from princesses.queries import Card

register = template.Library()
register.simple_tag(free_time.subject_turns)
register.simple_tag(free_time.open_reports)
register.simple_tag(discussions.talk)


@register.simple_tag
def budgets(kingdom: Kingdom, cards: list[Card]) -> list[tuple[Card, Budget]]:
    if (affair := current_affair(kingdom)) is None:
        return []
    found = free_time.budgets(kingdom, affair, [(card.princess, card.sheet) for card in cards])
    return list(zip(cards, found, strict=True))


@register.simple_tag(takes_context=True)
def budget_for(context: template.Context, princess: Princess) -> Budget | None:
    """The page's, when it has worked hers out already."""
    known = context.get("budget")
    return (
        known if isinstance(known, Budget) and known.princess == princess else free_time.budget_of(princess)
    )
