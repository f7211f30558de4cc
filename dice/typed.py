"""Pools and faces, as people type them."""

import re
import unicodedata

SMALLEST_TYPED_POOL = -10
LARGEST_TYPED_POOL = 30


def _plain(text: str) -> str:
    # Phone keyboards offer full-width digits and several dashes.
    return re.sub("[\u2212\u2013\u2014]", "-", "".join(map(_plain_character, text))).strip()


def _plain_character(character: str) -> str:
    if character.isdecimal():
        return str(unicodedata.decimal(character))
    # Normalised, 2² would be 22 dice, and ⑫ two faces.
    return character if character.isnumeric() else unicodedata.normalize("NFKC", character)


def parse_pool(text: str) -> int:
    """Read `2`, `-1`, `2d` or `2d6`."""
    match = re.fullmatch(r"([+-]?[0-9]{1,3})\s*(?:d6?)?", _plain(text), re.IGNORECASE)
    if not match or not SMALLEST_TYPED_POOL <= int(match[1]) <= LARGEST_TYPED_POOL:
        raise ValueError(f"Give a number of dice from {SMALLEST_TYPED_POOL} to {LARGEST_TYPED_POOL}.")
    return int(match[1])


def parse_faces(text: str) -> tuple[int, ...]:
    """Read `6 3 2`, `6,3,2` or `632`."""
    digits = re.sub(r"[\s,;.]", "", _plain(text))
    if not re.fullmatch("[1-6]+", digits):
        raise ValueError("Type each face as a number from 1 to 6, such as 6 3 2.")
    return tuple(int(digit) for digit in digits)
