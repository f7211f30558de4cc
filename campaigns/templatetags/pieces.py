"""The small drawn things: pips, clock faces and dice."""

import math
from datetime import datetime
from fractions import Fraction
from functools import cache, lru_cache
from typing import Any

from django import template
from django.utils.html import format_html, format_html_join
from django.utils.safestring import mark_safe

from campaigns.rules.lines import meaning_of
from campaigns.rules.sums import signed

register = template.Library()
register.filter(signed)
register.filter(meaning_of)

# Each pip's column and row, on a grid of three by three.
_DIE_PIPS = {
    1: [(1, 1)],
    2: [(0, 0), (2, 2)],
    3: [(0, 0), (1, 1), (2, 2)],
    4: [(0, 0), (0, 2), (2, 0), (2, 2)],
    5: [(0, 0), (0, 2), (1, 1), (2, 0), (2, 2)],
    6: [(0, 0), (0, 1), (0, 2), (2, 0), (2, 1), (2, 2)],
}


@register.simple_tag
@lru_cache(maxsize=1024, typed=True)
def pips(label: str, value: int, maximum: int, tappable: bool = False) -> str:
    """A track. Inside a move form, a tap marks up to that pip, or clears it if it is the last one marked."""
    numbers = range(1, max(value, maximum) + 1)
    if not tappable:
        dots = mark_safe("".join('<i class="on"></i>' if n <= value else "<i></i>" for n in numbers))
        return format_html(
            '<span class="pips" role="img" aria-label="{} {} of {}">{}</span>', label, value, maximum, dots
        )
    buttons = format_html_join(
        "",
        '<button name="delta" value="{}" aria-label="{} {}" aria-pressed="{}"></button>',
        ((_change_by_tap(n, value), label, n, "true" if n <= value else "false") for n in numbers),
    )
    return format_html(
        '<span class="pips tappable" role="group" aria-label="{} {} of {}">{}</span>',
        label,
        value,
        maximum,
        buttons,
    )


@register.filter
def as_share(fraction: Fraction) -> str:
    """For a width or a place in SVG."""
    return f"{float(fraction):.2%}"


def _change_by_tap(pip: int, value: int) -> int:
    return -1 if pip == value else pip - value


@register.simple_tag
@cache
def pie(filled: int, segments: int) -> str:
    """A clock's face."""

    def rim(number: int) -> str:
        angle = 2 * math.pi * number / segments
        return f"{20 + 19 * math.sin(angle):.1f} {20 - 19 * math.cos(angle):.1f}"

    def wedges(numbers: range) -> str:
        return "".join(f"M20 20L{rim(n)}A19 19 0 0 1 {rim(n + 1)}Z" for n in numbers)

    return format_html(
        '<svg class="pie" viewBox="0 0 40 40" aria-hidden="true">'
        '<path d="{}"/><path class="on" d="{}"/></svg>',
        wedges(range(filled, segments)),
        wedges(range(filled)),
    )


@register.simple_tag
@cache
def die(face: int, counts: bool = True) -> str:
    # A stroke of no length, with round ends, is a dot.
    dots = "".join(f"M{6.5 + 5.5 * column} {6.5 + 5.5 * row}h0" for column, row in _DIE_PIPS[face])
    return format_html(
        '<svg class="die{}" viewBox="0 0 24 24" role="img" aria-label="{}">'
        '<rect x="1" y="1" width="22" height="22" rx="5"/><path d="{}"/></svg>',
        " counts" if counts else "",
        face,
        dots,
    )


@register.simple_tag
def dice(shown: dict[str, Any]) -> str:
    """A roll's faces, with those that counted picked out."""
    has_pips = shown.get("sides", 6) == 6 and max(shown["faces"], default=1) <= 6
    draw = die if has_pips else numbered_die
    return mark_safe("".join(draw(face, i in shown["counted"]) for i, face in enumerate(shown["faces"])))


def numbered_die(face: int, counts: bool) -> str:
    return format_html(
        '<svg class="die{0}" viewBox="0 0 24 24" role="img" aria-label="{1}">'
        '<polygon points="12,1 22,6.5 22,17.5 12,23 2,17.5 2,6.5"/><text x="12" y="16">{1}</text></svg>',
        " counts" if counts else "",
        face,
    )


@register.simple_tag(name="dots")
@cache
def action_dots(number: int) -> str:
    dots = "●" * number if number > 0 else "–"
    return format_html('<span class="dots" role="img" aria-label="{}">{}</span>', number, dots)


@register.simple_tag
def minus_plus(label: str) -> str:
    return format_html(
        '<button name="delta" value="-1" aria-label="{0}: one less">−</button>'
        '<button name="delta" value="1" aria-label="{0}: one more">+</button>',
        label,
    )


@register.simple_tag
def local_time(moment: datetime) -> str:
    """In UTC, until a script puts it in the reader's own zone."""
    return format_html('<time datetime="{}">{}</time>', moment.isoformat(), f"{moment:%d %b %Y, %H:%M} UTC")
