"""Tags that write the kingdom's picture. Most read `picture`, `prefix` and `unlinked` from its template."""

from collections.abc import Iterable

from django import template
from django.utils.html import format_html
from django.utils.safestring import SafeString, mark_safe

from kingdoms.models import Asset
from kingdoms.scenery import art
from kingdoms.scenery.layout import Piece
from kingdoms.scenery.paints import Light, paints
from kingdoms.scenery.terrains import Terrain

register = template.Library()


@register.simple_tag(takes_context=True)
def definitions(context: template.Context) -> SafeString:
    picture = context["picture"]
    return art.definitions(picture.layout.drawings, picture.paints, context["prefix"])


def _drawn(context: template.Context, piece: Piece) -> SafeString:
    prefix = context["prefix"]
    if piece.stirs:
        # The stylesheet's animation would replace a transform on the same element.
        return format_html(
            '<g transform="{}"><use href="#{}-{}" class="stirs"/></g>', piece.transform, prefix, piece.drawing
        )
    colour = format_html(' color="{}"', context["picture"].paints[piece.paint]) if piece.paint else ""
    drawn = format_html(
        '<use href="#{}-{}" transform="{}"{}/>', prefix, piece.drawing, piece.transform, colour
    )
    if piece.has_shadow:
        drawn = format_html('<use href="#{}-shadow" transform="{}"/>{}', prefix, piece.transform, drawn)
    if piece.url and not context.get("unlinked"):
        return format_html('<a href="{}"><title>{}</title>{}</a>', piece.url, piece.title, drawn)
    if piece.title:
        return format_html("<g><title>{}</title>{}</g>", piece.title, drawn)
    return drawn


@register.simple_tag(takes_context=True)
def draw(context: template.Context, pieces: Iterable[Piece]) -> SafeString:
    """A picture has hundreds of pieces, which is too many for an include each."""
    return mark_safe("".join(_drawn(context, piece) for piece in pieces))


@register.simple_block_tag(takes_context=True)
def link(context: template.Context, content: str, anchor: str, title: str) -> SafeString:
    """A part of the picture that leads to a part of the kingdom's sheet."""
    sheet_url = context["picture"].sheet_url
    if context.get("unlinked") or not sheet_url or not content.strip():
        return format_html("<g>{}</g>", content)
    return format_html('<a href="{}#{}"><title>{}</title>{}</a>', sheet_url, anchor, title, content)


@register.simple_tag
def building_icon(asset: Asset, terrain: Terrain) -> SafeString:
    """An improvement's building by itself, on a patch of its kingdom's ground."""
    drawing = art.building_for(asset.rule)
    colours = paints(terrain.name, Light.THEME)
    prefix = f"icon{asset.ref}"
    return format_html(
        '<svg class="scenery in-{terrain}" viewBox="-52 -90 104 104" aria-hidden="true">'
        "<defs>{definitions}</defs>"
        '<path d="M-52-90H52V14H-52z" fill="{haze}"/><path d="M-52-12Q0-30 52-12V14H-52z" fill="{grass}"/>'
        '<use href="#{prefix}-{drawing}" stroke="{ink}" stroke-width="1.5" stroke-linejoin="round" '
        'stroke-linecap="round"/></svg>',
        terrain=terrain.name,
        definitions=art.definitions([drawing], colours, prefix),
        prefix=prefix,
        drawing=drawing,
        **colours,
    )
