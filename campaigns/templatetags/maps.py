from django import template

from campaigns.search_items import key_of

register = template.Library()
register.filter(key_of)
