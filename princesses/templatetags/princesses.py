from django import template
from django.templatetags.static import static
from django.utils.html import format_html

register = template.Library()

_DRAWN = {"caller", "witch", "knight", "dancer", "diva", "darling", "wildheart", "artificer"}


@register.filter
def emblem_name(court: str) -> str:
    """A homebrew court wears the crown."""
    slug = court.removeprefix("court/")
    return slug if slug in _DRAWN else "crown"


@register.simple_tag
def emblem(court: str) -> str:
    return format_html(
        '<svg class="emblem court-{0}" aria-hidden="true"><use href="{1}#{0}"/></svg>',
        emblem_name(court),
        static("emblems.svg"),
    )
