from django import template

from kingdoms import queries
from kingdoms.models import Asset, Kingdom

register = template.Library()
register.simple_tag(queries.shown_stats)


@register.filter
def assets_of(kingdom: Kingdom, kind: str) -> list[Asset]:
    return [asset for asset in kingdom.assets.all() if asset.rule.startswith(f"{kind}/")]
