from django import template
from django.template.loader import render_to_string
from django.templatetags.static import static
from django.utils.html import format_html
from django.utils.safestring import mark_safe

from factions import rules
from factions.emblems import COLOURS, Emblem
from factions.models import Faction

register = template.Library()

_ROUND = "M24 1a23 23 0 1 0 .01 0z"
_ROSETTE = (
    "M30.3 4.5A9 9 0 0 1 40.6 12.0A9 9 0 0 1 44.5 24.0A9 9 0 0 1 40.6 36.0"
    "A9 9 0 0 1 30.3 43.5A9 9 0 0 1 17.7 43.5A9 9 0 0 1 7.4 36.0A9 9 0 0 1 3.5 24.0"
    "A9 9 0 0 1 7.4 12.0A9 9 0 0 1 17.7 4.5A9 9 0 0 1 30.3 4.5z"
)
_SHIELD = "M24 1q9 4 20 3v21q0 15-20 22Q4 40 4 25V4q11 1 20-3z"
_GROUNDS: dict[str, str] = {Faction.Kind.FACTION: _ROSETTE, Faction.Kind.KINGDOM: _SHIELD}


@register.filter
def mood(level: int) -> str:
    return rules.mood(level)


@register.filter
def stance(value: int) -> str:
    return rules.STANCES[value]


@register.simple_tag
def draw_emblem(emblem: Emblem, kind: str = "") -> str:
    """It needs no stylesheet, and always stands beside a name, so screen readers skip it."""
    return format_html(
        '<svg class="faction-emblem" viewBox="0 0 48 48" width="44" height="44" color="{}"'
        ' aria-hidden="true">'
        '<path d="{}" fill="currentColor" stroke="#e3b04a" stroke-width="1.5"/>'
        '<use href="{}#{}" x="11" y="10.5" width="26" height="26" fill="#fff8ec"/></svg>',
        COLOURS[emblem.colour],
        _GROUNDS.get(kind, _ROUND),
        static("faction-emblems.svg"),
        emblem.glyph,
    )


@register.simple_tag
def faction_emblem(faction: Faction) -> str:
    """Another kingdom of the campaign shows its own crest, until a GM picks an emblem for it."""
    if faction.realm and not faction.glyph:
        return render_to_string("factions/_crest.html", {"crest": faction.realm.crest})
    return draw_emblem(faction.emblem, faction.kind)


@register.simple_tag
def relations_scale(level: int) -> str:
    """From war to alliance, marked from the middle to this level. The number beside it says the same."""
    low, high = sorted((0, level))
    steps = range(rules.WAR, rules.ALLIED + 1)
    marks = "".join('<i class="on"></i>' if low <= step <= high else "<i></i>" for step in steps)
    return format_html('<span class="scale" aria-hidden="true">{}</span>', mark_safe(marks))
