"""A kingdom's picture as a file that stands alone."""

import re

from django.template.loader import render_to_string

from kingdoms.scenery.picture import Picture

# A name may hold these, and one of them would make the whole file unreadable.
_NOT_XML = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ufffe\uffff]")


def as_svg(picture: Picture) -> str:
    """Its light must be day or night, since a file has no stylesheet to follow a theme with."""
    return _NOT_XML.sub("", render_to_string("kingdoms/scenery/file.svg", {"picture": picture}))
