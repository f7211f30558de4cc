from django import template
from django.utils.html import format_html
from django.utils.safestring import mark_safe

from campaigns.rules.differences import Piece

register = template.Library()

_MARKUP = {"same": "{}", "removed": "<del>{}</del>", "added": "<ins>{}</ins>"}


@register.filter
def tracked_changes(pieces: list[Piece]) -> str:
    """A loop in the template would add white space, which this text shows as it is."""
    return mark_safe("".join(format_html(_MARKUP[change], text) for change, text in pieces))
