"""From an uploaded picture to the sizes of it that are kept."""

import hashlib
import math
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, contextmanager
from dataclasses import dataclass, field
from functools import cache
from importlib.util import find_spec
from io import BytesIO
from typing import IO, Literal

from PIL import ExifTags, Image, ImageOps

MOST_MEGABYTES = 30
MOST_MEGAPIXELS = 64
FULL_SIDE = 4096
PAGE_SIDE = 1400
FACE_SIDE = 192
CONTENT_TYPE = "image/webp"
# Some machines have no wheel of it, such as 32-bit ARM.
_READS_HEIC = find_spec("pi_heif") is not None
KINDS = "JPEG, PNG, WebP, GIF, HEIC or AVIF" if _READS_HEIC else "JPEG, PNG, WebP, GIF or AVIF"

Size = Literal["face", "page", "full"]

_TOO_MANY_PIXELS = f"That picture is over {MOST_MEGAPIXELS} megapixels. Make it smaller first."
_BAND_ROWS = 256
_LARGEST_PROFILE = 10_000
"""In bytes. A phone's colour profile is far smaller, and every size of a picture carries it."""

# A decoded photo takes hundreds of megabytes, so pictures queue for one thread. A lock would not do:
# the allocator keeps freed memory for each thread that has used it.
_decoder = ThreadPoolExecutor(1, thread_name_prefix="pictures")
# Blocks this large go straight back to the system, and so do not add to the next picture's peak.
Image.core.set_block_size(64 * 1024 * 1024)  # type: ignore[attr-defined]


class BadPicture(Exception):
    pass


@dataclass(frozen=True)
class ShrunkPicture:
    """Each size as WebP, with the width and height of the full one."""

    full: bytes = field(repr=False)
    page: bytes = field(repr=False)
    """Empty if the full size is small enough for a page."""
    face: bytes = field(repr=False)
    width: int
    height: int

    @property
    def digest(self) -> str:
        return hashlib.sha256(self.full).hexdigest()[:32]


def version_of(digest: str) -> str:
    return digest[:12]


def query_for(digest: str, size: Size) -> str:
    """Ends a picture's address. It changes with the picture, so a browser may keep what it fetched."""
    return f"?size={size}&v={version_of(digest)}"


def shrink(file: IO[bytes], size: int, side: int = FULL_SIDE, square: bool = False) -> ShrunkPicture:
    """No longer than `side` either way. Both limits are checked before any pixel is decoded."""
    if size > MOST_MEGABYTES * 1024 * 1024:
        raise BadPicture(f"That file is over {MOST_MEGABYTES} MB. Make it smaller first.")
    return _decoder.submit(_shrink, file, side, square).result()


def adopt(full: bytes, side: int) -> ShrunkPicture:
    """A full size from an archive. It is checked and kept byte for byte, and the others are made again."""
    return _decoder.submit(_adopt, full, side).result()


def megapixels_to_decode(file: IO[bytes]) -> float:
    """From its header. It is 0 for a picture that would be refused before it is decoded."""
    try:
        with _refusing("", ""), Image.open(file, formats=_formats()) as image:
            megapixels = image.width * image.height / 1_000_000
    except BadPicture:
        return 0
    return 0 if round(megapixels) > MOST_MEGAPIXELS else megapixels


@cache
def _formats() -> tuple[str, ...]:
    """HEIC's library takes megabytes, so it is loaded with the first picture."""
    formats = ("JPEG", "PNG", "WEBP", "GIF", "AVIF")
    if not _READS_HEIC:
        return formats
    import pi_heif

    pi_heif.register_heif_opener(thumbnails=False, depth_images=False, aux_images=False)
    return (*formats, "HEIF")


@contextmanager
def _refusing(too_large: str, unreadable: str) -> Iterator[None]:
    try:
        yield
    except (Image.DecompressionBombError, Image.DecompressionBombWarning):
        raise BadPicture(too_large) from None
    except (OSError, ValueError, SyntaxError, EOFError, RuntimeError):
        raise BadPicture(unreadable) from None


def _shrink(file: IO[bytes], side: int, square: bool) -> ShrunkPicture:
    with _refusing(_TOO_MANY_PIXELS, f"That cannot be read as a {KINDS} picture."):
        kept, profile = _decode(file, side, square)
        if square:
            kept = _square(kept, side)
        return _with_smaller_sizes(kept, _as_webp(kept, profile), profile)


def _decode(file: IO[bytes], side: int, square: bool) -> tuple[Image.Image, bytes]:
    """Upright and shrunk, with its colour profile. The large original is let go on return."""
    image = Image.open(file, formats=_formats())
    # Rounded, since a camera that is sold as 64 megapixels has 64.1.
    if round(image.width * image.height / 1_000_000) > MOST_MEGAPIXELS:
        raise BadPicture(_TOO_MANY_PIXELS)
    # A square is cut from the shorter side, which must stay long enough for it.
    wanted = _fitted(image.size, min(side * 4, FULL_SIDE) if square else side)
    # A JPEG can be decoded at a half, a quarter or an eighth of its size.
    image.draft("RGB", wanted)
    small = _resized(_pixels_of(image), wanted)
    # Turning it now, and not before, spares a copy of the original.
    small.getexif()[ExifTags.Base.Orientation] = image.getexif().get(ExifTags.Base.Orientation, 1)
    ImageOps.exif_transpose(small, in_place=True)
    return small, _profile_of(image)


def _pixels_of(image: Image.Image) -> Image.Image:
    """Pillow loads a WebP by way of four copies of it. Asking its decoder directly takes three."""
    decoder = getattr(image, "_decoder", None)
    if image.format != "WEBP" or not hasattr(decoder, "get_next"):
        return image
    mode = "RGBA" if image.mode == "RGBA" else "RGBX"
    return Image.frombuffer(mode, image.size, vars(image).pop("_decoder").get_next()[0], "raw", mode, 0, 1)


def _adopt(full: bytes, side: int) -> ShrunkPicture:
    too_large = f"The picture is over {side} pixels on one side."
    with (
        _refusing(too_large, "It cannot be read as a WebP picture."),
        closing(Image.open(BytesIO(full), formats=["WEBP"])) as image,
    ):
        if max(image.size) > side:
            raise BadPicture(too_large)
        return _with_smaller_sizes(image, full, _profile_of(image))


def _with_smaller_sizes(image: Image.Image, full: bytes, profile: bytes) -> ShrunkPicture:
    page = _resized(image, _fitted(image.size, PAGE_SIDE))
    return ShrunkPicture(
        full=full,
        page=b"" if page.size == image.size else _as_webp(page, profile),
        face=_as_webp(_square(page, FACE_SIDE), profile),
        width=image.width,
        height=image.height,
    )


def _fitted(size: tuple[int, int], side: int) -> tuple[int, int]:
    scale = min(1, side / max(size))
    return max(1, round(size[0] * scale)), max(1, round(size[1] * scale))


def _square(image: Image.Image, side: int) -> Image.Image:
    # Faces are more often near the top of a tall picture than in its middle.
    return ImageOps.fit(image, (side, side), Image.Resampling.LANCZOS, centering=(0.5, 0.25))


def _resized(image: Image.Image, size: tuple[int, int]) -> Image.Image:
    """Band by band, since converting or resizing it whole would make two more copies of it."""
    width, height = size
    mode = "RGBA" if image.has_transparency_data else "RGB"
    small = Image.new(mode, size)
    scale = image.height / height
    # The filter reads three of the new pixels to either side.
    margin = math.ceil(3 * scale)
    for top in range(0, height, _BAND_ROWS):
        bottom = min(top + _BAND_ROWS, height)
        first = max(0, int(top * scale) - margin)
        last = min(image.height, math.ceil(bottom * scale) + margin)
        band = image.crop((0, first, image.width, last))
        if band.mode == "I;16":
            # Converting 16-bit grey would clip it to white.
            band = band.point(lambda value: value / 256)
        box = (0, top * scale - first, image.width, min(bottom * scale - first, band.height))
        small.paste(band.convert(mode).resize((width, bottom - top), Image.Resampling.LANCZOS, box), (0, top))
    return small


def _profile_of(image: Image.Image) -> bytes:
    """Without its colour profile, a phone's photo looks washed out."""
    profile = image.info.get("icc_profile") or b""
    return profile if image.mode in ("RGB", "RGBA") and len(profile) <= _LARGEST_PROFILE else b""


def _as_webp(image: Image.Image, profile: bytes) -> bytes:
    out = BytesIO()
    # With no other metadata, since a photo's can say where it was taken.
    image.save(out, "WEBP", quality=82, method=2, icc_profile=profile, exif=b"", xmp=b"")
    return out.getvalue()
