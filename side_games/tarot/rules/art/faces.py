"""Lays out a card. Colours come from tarot.css."""

from functools import cache

from side_games.tarot.rules.art import emblems
from side_games.tarot.rules.cards import Card

# For each rank from Ace to Ten, how many pips stand in each row.
_ROWS = ("1", "11", "111", "22", "212", "222", "2122", "2222", "22122", "212212")
_UNITS = ("", "I", "II", "III", "IV", "V", "VI", "VII", "VIII", "IX")
_CORNERS = "".join(emblems.star(4, 5, 1.5, x, 19) for x in (19, 101))
_FRAME = (
    '<rect class="stock" x="1" y="1" width="118" height="198" rx="10"/>'
    '<rect class="rim" x="7" y="7" width="106" height="186" rx="5"/>'
)


def _numeral(number: int) -> str:
    if number == 0:
        return "0"
    tens, units = divmod(number, 10)
    return "X" * tens + _UNITS[units]


def _figure(shape: tuple[str, str], x: float, y: float, scale: float, part: str) -> str:
    return (
        f'<g class="{part}" transform="translate({x} {y:.1f}) scale({scale})">'
        f'<path class="body" d="{shape[0]}"/><path class="lines" d="{shape[1] or "M0 0"}"/></g>'
    )


def _halo(radius: int) -> str:
    rays = emblems.rays(36, radius + 3, radius + 6, 60, 98)
    return f'<circle class="halo" cx="60" cy="98" r="{radius}"/><path class="rim" d="{rays}"/>'


def _pips(card: Card) -> str:
    shape = emblems.PIPS[card.suit]
    rows = _ROWS[card.rank - 1]
    if card.rank == 1:
        return _halo(42) + _figure(shape, 60, 98, 2.7, "pip")
    # The more rows there are, the smaller and closer the pips.
    scale = {2: 1.7, 3: 1.4, 4: 1.1, 5: 1.05, 6: 0.8}[len(rows)]
    step = {2: 58, 3: 42, 4: 32, 5: 26, 6: 20}[len(rows)]
    middle_row = (len(rows) - 1) / 2
    pips = []
    for row, across in enumerate(rows):
        columns = (60,) if across == "1" else (35, 85)
        for x in columns:
            pips.append(_figure(shape, x, 98 + (row - middle_row) * step, scale, "pip"))
    return "".join(pips)


def _picture(card: Card) -> str:
    if card.is_major:
        return _halo(44) + _figure(emblems.MAJORS[card.number], 60, 98, 1.2, "sign")
    if card.rank in emblems.COURTS:
        crest = _figure(emblems.COURTS[card.rank], 60, 72, 1.25, "pip")
        return _halo(42) + crest + _figure(emblems.PIPS[card.suit], 60, 120, 1.8, "pip")
    return _pips(card)


@cache
def face(card: Card) -> str:
    is_court = card.rank in emblems.COURTS
    top = card.name.split()[0].upper() if is_court else _numeral(card.rank or card.number)
    return (
        f'<svg class="tarot-card {card.suit or "major"}" viewBox="0 0 120 200" role="img" '
        f'aria-label="{card.name}">'
        f'{_FRAME}<path class="trim" d="{_CORNERS}"/><path class="rim" d="M7 168H113"/>{_picture(card)}'
        f'<text class="numeral" x="60" y="25">{top}</text><text x="60" y="184">{card.name}</text></svg>'
    )


@cache
def back() -> str:
    stars = "".join(emblems.star(4, 7, 2, x, y) for x in (24, 60, 96) for y in (28, 170))
    return (
        f'<svg class="tarot-card back" viewBox="0 0 120 200" role="img" aria-label="Not yet drawn">{_FRAME}'
        f'{_halo(36)}<path class="trim" d="{stars}{emblems.star(8, 28, 9, 60, 98)}"/></svg>'
    )
