from django import template
from django.utils.html import format_html
from django.utils.safestring import mark_safe

from side_games.tarot.rules.art import emblems, faces
from side_games.tarot.rules.cards import Card
from side_games.tarot.rules.skills import CONDITIONS, STARS

register = template.Library()


@register.simple_tag
def tarot_card(card: Card | None = None) -> str:
    """With no card, the back of one."""
    return mark_safe(faces.face(card) if card else faces.back())


@register.simple_tag
def tarot_pip(suit: str) -> str:
    return format_html(
        '<svg class="tarot-pip pip {}" viewBox="-14 -14 28 28" aria-hidden="true">'
        '<path class="body" d="{}"/><path class="lines" d="M0 0{}"/></svg>',
        suit,
        *emblems.PIPS[suit],
    )


@register.simple_tag
def tarot_stars(lost: int) -> str:
    """A row of stars, each 24 units wide, with the first few crossed off."""
    stars = [emblems.star(5, 11, 4.8, 12 + 24 * place, 13) for place in range(STARS)]
    crossed = [f"{stars[place]}M{3 + 24 * place} 4l18 18m0-18l-18 18" for place in range(lost)]
    return format_html(
        '<svg class="tarot-stars" viewBox="0 0 96 24" role="img" aria-label="{} of {} stars crossed off: {}">'
        '<path class="kept" d="{}"/><path class="lost" d="{}"/></svg>',
        lost,
        STARS,
        CONDITIONS[lost],
        "".join(stars[lost:]),
        "".join(crossed),
    )
