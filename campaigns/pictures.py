"""From an uploaded picture to the small one that is kept."""

import base64
from dataclasses import dataclass
from io import BytesIO
from typing import IO

from PIL import Image, ImageOps

MOST_MEGABYTES = 10
MOST_MEGAPIXELS = 25
CONTENT_TYPE = "image/webp"
_FORMATS = ("JPEG", "PNG", "WEBP", "GIF")
_TOO_MANY_PIXELS = f"That picture is over {MOST_MEGAPIXELS} megapixels. Make it smaller first."


class BadPicture(Exception):
    pass


@dataclass(frozen=True)
class ShrunkPicture:
    data: str
    """WebP in base64, since undo data is JSON."""
    width: int
    height: int


def shrink(file: IO[bytes], size: int, side: int, square: bool = False) -> ShrunkPicture:
    """No longer than `side` either way. Both limits are checked before any pixel is decoded."""
    if size > MOST_MEGABYTES * 1024 * 1024:
        raise BadPicture(f"That file is over {MOST_MEGABYTES} MB. Make it smaller first.")
    try:
        with Image.open(file, formats=_FORMATS) as image:
            if image.width * image.height > MOST_MEGAPIXELS * 1_000_000:
                raise BadPicture(_TOO_MANY_PIXELS)
            image.draft("RGB", (side * 2, side * 2))
            kept = ImageOps.exif_transpose(image).convert("RGBA")
        if square:
            # Faces are more often near the top of a tall picture than in its middle.
            kept = ImageOps.fit(kept, (side, side), centering=(0.5, 0.25))
        else:
            kept.thumbnail((side, side))
    except (Image.DecompressionBombError, Image.DecompressionBombWarning):
        raise BadPicture(_TOO_MANY_PIXELS) from None
    except (OSError, ValueError, SyntaxError, EOFError):
        raise BadPicture("That cannot be read as a JPEG, PNG, WebP or GIF picture.") from None
    # A photo's metadata can say where it was taken.
    kept.info.clear()
    out = BytesIO()
    kept.save(out, "WEBP", quality=82)
    return ShrunkPicture(base64.b64encode(out.getvalue()).decode(), *kept.size)


def check_stored(data: str, side: int) -> None:
    """Raises `BadPicture` unless this is WebP in base64, no longer than `side` either way."""
    too_large = f"The picture is over {side} pixels on one side."
    try:
        with Image.open(BytesIO(base64.b64decode(data, validate=True)), formats=["WEBP"]) as image:
            if max(image.size) > side:
                raise BadPicture(too_large)
            image.load()
    except (Image.DecompressionBombError, Image.DecompressionBombWarning):
        raise BadPicture(too_large) from None
    except (OSError, ValueError, SyntaxError, EOFError):
        raise BadPicture("It cannot be read as a WebP picture.") from None
