from datetime import datetime

from django import template
from django.utils.html import format_html

from campaigns.time_zones import in_words

register = template.Library()


@register.simple_tag(takes_context=True)
def game_time(context: template.Context, moment: datetime) -> str:
    """In the account's time zone. With none it is in UTC, until a script puts it in the device's."""
    zone = context["request"].user.time_zone
    if zone:
        return in_words(moment, zone)
    return format_html('<time datetime="{}" data-weekday>{}</time>', moment.isoformat(), in_words(moment, ""))
