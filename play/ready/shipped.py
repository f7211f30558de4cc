"""The affairs that come with the site."""

from functools import cache
from pathlib import Path

from play.ready.files import read_affair
from play.ready.schema import AffairFile

FOLDER = Path(__file__).parent / "affairs"
SLUGS = ("first-outing", "party", "hunt")


@cache
def shipped_affair(slug: str) -> AffairFile:
    return read_affair((FOLDER / f"{slug}.yaml").read_bytes())
