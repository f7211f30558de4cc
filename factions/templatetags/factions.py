from django import template

from factions import queries, rules

register = template.Library()
register.filter(rules.mood)
register.simple_tag(queries.relations, name="relations_of")
