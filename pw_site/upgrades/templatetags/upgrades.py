from typing import Any

from django import template

from campaigns.models import Campaign, Member
from pw_site.upgrades.queries import seats_with_news

register = template.Library()


@register.simple_tag
def seats_with_rule_news(user: Any, campaign: Campaign | None) -> list[Member]:
    seats = seats_with_news(user)
    return list(seats.filter(campaign=campaign) if campaign else seats)
