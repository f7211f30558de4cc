from django import template

from side_games.realm.sheet.queries.reports import reasons_of
from side_games.realm.sheet.rules.words import applies_to

register = template.Library()
register.filter(reasons_of)
register.filter(applies_to)
