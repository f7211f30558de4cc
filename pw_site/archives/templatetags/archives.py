from django import template

from campaigns.models import Member
from pw_site.archives.queries import without_players

register = template.Library()


@register.simple_tag
def count_without_players(viewer: Member) -> int:
    return without_players(viewer).count() if viewer.is_gm else 0
