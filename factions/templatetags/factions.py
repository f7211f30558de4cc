from django import template

from factions import queries, rules

register = template.Library()
register.filter(rules.mood)
register.simple_tag(queries.relations, name="relations_of")
register.simple_tag(queries.big_picture)
register.simple_tag(queries.measures, name="measures_in")
register.filter("stance", lambda stance: rules.STANCES[stance])
