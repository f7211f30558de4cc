from dataclasses import dataclass

from django import template
from django.utils.html import format_html_join

from dice.service import Outcome
from play.game_sessions.rules.luck import Luck

register = template.Library()

_LEFT, _LONGEST, _ROW = 62, 190, 26


@dataclass(frozen=True)
class Bar:
    """One outcome's row in a picture of luck."""

    label: str
    rolled: int
    expected: str
    top: int
    length: str
    expected_at: str


@register.simple_tag
def luck_bars(luck: Luck) -> list[Bar]:
    rows = [(each, luck.rolled(each), float(luck.expected(each))) for each in reversed(Outcome)]
    unit = _LONGEST / max(max(rolled, expected) for _, rolled, expected in rows)
    return [
        Bar(
            outcome.capitalize(),
            rolled,
            f"{expected:.1f}",
            place * _ROW,
            f"{rolled * unit:.1f}",
            f"{_LEFT + expected * unit:.1f}",
        )
        for place, (outcome, rolled, expected) in enumerate(rows)
    ]


@register.simple_tag
def table_rows(rows: list[tuple[str, str]]) -> str:
    """A long campaign has thousands of these, which a template loop is slow to draw."""
    return format_html_join("", '<tr><th scope="row">{}</th><td>{}</td></tr>', rows)
