from django import template

from side_games.realm.rules.words import applies_to
from side_games.realm.sheet.queries.reports import reasons_of

register = template.Library()
register.filter(reasons_of)
register.filter(applies_to)
