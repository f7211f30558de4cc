"""What a file may hold. Each is checked before the work that it bounds."""

from dataclasses import astuple, dataclass

MEGABYTE = 1024 * 1024
NESTING = 20
"""Lists and objects inside each other, within one field."""


class BadFile(Exception):
    """The message names the cause. Nothing has been changed."""


@dataclass(frozen=True)
class Limits:
    megabytes: int
    data_megabytes: int
    """Of the JSON alone."""
    values: int
    """In the JSON. Parsing costs far more memory for each than its text does."""
    rows: int
    unpacked_megabytes: int = 0
    files: int = 0
    megapixels: int = 0
    """Of all its pictures together. Each is decoded, however small its file is."""

    def times(self, factor: int) -> "Limits":
        return Limits(*(each * factor for each in astuple(self)))


CAMPAIGN = Limits(
    megabytes=200,
    data_megabytes=100,
    values=5_000_000,
    rows=250_000,
    unpacked_megabytes=500,
    files=5000,
    megapixels=4000,
)
PRINCESS = Limits(megabytes=2, data_megabytes=2, values=100_000, rows=1000)
