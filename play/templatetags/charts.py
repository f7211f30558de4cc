"""The geometry and markup of the pictures page."""

from dataclasses import dataclass

from django import template
from django.utils.html import format_html_join

from dice.service import Outcome
from play.game_sessions.rules.luck import Luck

register = template.Library()

# In the picture's own units.
_BARS_LEFT = 62
_LONGEST_BAR = 190
_ROW_HEIGHT = 26


@dataclass(frozen=True)
class Bar:
    """One outcome's row in a picture of luck."""

    label: str
    rolled: int
    expected: str
    top: int
    length: str
    expected_at: str

    def __str__(self) -> str:
        """As a screen reader says it."""
        return f"{self.label}: {self.rolled}, expected {self.expected}."


@register.simple_tag
def luck_bars(luck: Luck) -> list[Bar]:
    rows = [(each, luck.rolled(each), float(luck.expected(each))) for each in reversed(Outcome)]
    unit = _LONGEST_BAR / max(max(rolled, expected) for _, rolled, expected in rows)
    return [
        Bar(
            label=outcome.capitalize(),
            rolled=rolled,
            expected=f"{expected:.1f}",
            top=place * _ROW_HEIGHT,
            length=f"{rolled * unit:.1f}",
            expected_at=f"{_BARS_LEFT + expected * unit:.1f}",
        )
        for place, (outcome, rolled, expected) in enumerate(rows)
    ]


@register.simple_tag
def table_rows(rows: list[tuple[str, str]]) -> str:
    """A long campaign has thousands of these, which a template loop is slow to draw."""
    return format_html_join("", '<tr><th scope="row">{}</th><td>{}</td></tr>', rows)
