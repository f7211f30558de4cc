"""Where things are among an archive's plain pages, and text whose links lead there."""

from collections.abc import Mapping
from functools import cached_property

from django.utils.html import format_html
from django.utils.safestring import mark_safe

from campaigns.journal.links import LinkDirectory
from campaigns.models import CampaignRow, JournalEntry, Member
from campaigns.notes.queries import gm_texts
from campaigns.rules.markup import to_html
from campaigns.rules.text import fold_name
from campaigns.search_items import key_of
from pw_site.archives.carried import Model

_PLACES = {
    "kingdoms.kingdom": "kingdom-{}.html",
    "princesses.princess": "princess-{}.html",
    "campaigns.journalentry": "journal.html#entry-{}",
    "factions.faction": "factions.html#faction-{}",
    "campaigns.map": "maps.html#map-{}",
}


def picture_path(model: Model, ref: str) -> str:
    return f"pictures/{model._meta.model_name}-{ref}.webp"


def _place_of(key: str) -> str:
    """It is empty for what has no plain page, such as a clock."""
    model, _, ref = key.partition("/")
    return _PLACES.get(model, "").format(ref)


def page_of(row: CampaignRow) -> str:
    return _place_of(key_of(row))


def link_to(key: str, label: str) -> str:
    place = _place_of(key)
    return format_html('<a href="{}">{}</a>', place, label) if place else format_html("{}", label)


class Prose:
    """Markdown as HTML, as a GM reads it."""

    def __init__(self, gm: Member) -> None:
        self.gm = gm
        self.directory = LinkDirectory(gm)

    def _html(self, text: str, pinned: Mapping[str, str], as_notes: bool) -> str:
        def draw_link(name: str, label: str) -> str:
            folded = fold_name(name)
            return link_to(self.directory.key_for(folded, pinned.get(folded, "")), label)

        # `to_html` sanitises what it returns.
        return mark_safe(to_html(text, draw_link, as_notes=as_notes))

    def entry(self, entry: JournalEntry) -> str:
        return self._html(entry.text, entry.links, as_notes=False)

    def notes(self, text: str) -> str:
        return self._html(text, {}, as_notes=True)

    @cached_property
    def _gm_texts(self) -> dict[str, str]:
        return gm_texts(self.gm)

    def gm_part(self, row: CampaignRow) -> str:
        return self.notes(self._gm_texts.get(key_of(row), ""))
