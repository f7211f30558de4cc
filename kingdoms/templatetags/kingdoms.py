from django import template

from kingdoms.queries.sheet import shown_stats

register = template.Library()
register.simple_tag(shown_stats)
