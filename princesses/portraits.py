"""From an uploaded picture to the small square that is kept."""

import base64
from io import BytesIO
from typing import IO

from PIL import Image, ImageOps

MOST_MEGABYTES = 10
MOST_MEGAPIXELS = 25
SIDE = 384
CONTENT_TYPE = "image/webp"
_FORMATS = ("JPEG", "PNG", "WEBP", "GIF")
_TOO_MANY_PIXELS = f"That picture is over {MOST_MEGAPIXELS} megapixels. Make it smaller first."


class BadPicture(Exception):
    pass


def shrink(file: IO[bytes], size: int) -> str:
    """The picture as base64 text. Both limits are checked before any pixel is decoded."""
    if size > MOST_MEGABYTES * 1024 * 1024:
        raise BadPicture(f"That file is over {MOST_MEGABYTES} MB. Make it smaller first.")
    try:
        with Image.open(file, formats=_FORMATS) as image:
            if image.width * image.height > MOST_MEGAPIXELS * 1_000_000:
                raise BadPicture(_TOO_MANY_PIXELS)
            image.draft("RGB", (SIDE * 2, SIDE * 2))
            upright = ImageOps.exif_transpose(image).convert("RGBA")
        # Faces are more often near the top of a tall picture than in its middle.
        square = ImageOps.fit(upright, (SIDE, SIDE), centering=(0.5, 0.25))
    except (Image.DecompressionBombError, Image.DecompressionBombWarning):
        raise BadPicture(_TOO_MANY_PIXELS) from None
    except (OSError, ValueError, SyntaxError, EOFError):
        raise BadPicture("That cannot be read as a JPEG, PNG, WebP or GIF picture.") from None
    # A photo's metadata can say where it was taken.
    square.info.clear()
    out = BytesIO()
    square.save(out, "WEBP", quality=82)
    return base64.b64encode(out.getvalue()).decode()
