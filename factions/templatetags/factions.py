from django import template

from factions import rules

register = template.Library()


@register.filter
def mood(level: int) -> str:
    return rules.mood(level)


@register.filter
def stance(value: int) -> str:
    return rules.STANCES[value]
