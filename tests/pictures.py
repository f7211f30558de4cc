"""Small real pictures."""

from functools import cache
from io import BytesIO

from PIL import Image

from campaigns.pictures import shrink


def picture_file(size=(900, 600), mode="RGB", kind="PNG", colour=0, **options):
    out = BytesIO()
    Image.new(mode, size, colour).save(out, kind, **options)
    return out.getvalue()


@cache
def picture(side=8, colour="pink"):
    """As a form hands it to a move."""
    return shrink(BytesIO(picture_file((side, side), colour=colour)), 1, side)


def size_of(response):
    return Image.open(BytesIO(response.content)).size
