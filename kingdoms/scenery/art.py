"""The drawings in `art/`.

Each is a `<g id="name">` on a line of its own. It names its colours as `$paint`, and may `<use>` any other.
"""

import re
from collections.abc import Iterable, Mapping
from functools import cache
from pathlib import Path
from string import Template

from django.utils.html import escape
from django.utils.safestring import SafeString, mark_safe

HOMEBREW = "homebrew"
_DRAWING = re.compile(r'^<g id="([\w-]+)".*$', re.MULTILINE)
_USED = re.compile(r'href="#([\w-]+)"')


@cache
def drawings() -> dict[str, str]:
    files = sorted(Path(__file__).with_name("art").glob("*.svg"))
    return {found[1]: found[0] for file in files for found in _DRAWING.finditer(file.read_text("utf-8"))}


def building_for(rule: str) -> str:
    """The drawing of an improvement, by its key."""
    name = "building-" + rule.removeprefix("improvement/")
    return name if name in drawings() else f"building-{HOMEBREW}"


@cache
def _with_its_parts(name: str) -> frozenset[str]:
    parts = _USED.findall(drawings()[name])
    return frozenset([name]).union(*map(_with_its_parts, parts))


def definitions(names: Iterable[str], paints: Mapping[str, str], prefix: str) -> SafeString:
    """These drawings and their parts, painted, with ids that begin with the prefix."""
    needed = set[str]().union(*map(_with_its_parts, names))
    markup = "".join(drawing for name, drawing in drawings().items() if name in needed)
    markup = Template(markup).substitute(paints)
    prefix = escape(prefix)
    return mark_safe(markup.replace('id="', f'id="{prefix}-').replace('href="#', f'href="#{prefix}-'))
