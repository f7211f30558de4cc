"""The stated limits on a zip of notes."""

MEGABYTE = 1024 * 1024

ZIP_MEGABYTES = 200
FILES = 20_000
"""Of any kind, since a vault's plug-ins and history are often zipped with it."""
PATH = 600
NOTES = 2_000
NOTE_MEGABYTES = 1
"""Of one file. It is room for the longest text and GM-only part, in any script."""
TEXT_MEGABYTES = 10
PIECES = 2_000_000
"""Of all the notes together, as `campaigns.rules.swelling` counts them."""
PICTURES = 500
PICTURE_MEGABYTES = 300
MEGAPIXELS = 400
MINUTES_TO_DECIDE = 60


class BadVault(Exception):
    """Nothing of this zip can be imported."""


class LeftOut(Exception):
    """One file cannot be imported."""

    def __init__(self, why: str, pieces: int = 0) -> None:
        super().__init__(why)
        self.pieces = pieces
        """What parsing it cost, which counts towards the limit on the whole zip."""
