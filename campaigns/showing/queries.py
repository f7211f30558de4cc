"""What is on show, as far as one viewer may see it."""

from collections.abc import Callable
from dataclasses import dataclass

from campaigns import registry
from campaigns.access import visible
from campaigns.journal.rendering import render_text
from campaigns.models import JournalEntry, Member, Picture
from campaigns.registry import path_to


@dataclass(frozen=True)
class Showing:
    title: str
    url: str
    """Of the page that it comes from."""
    picture_url: str = ""
    text_as_html: Callable[[], str] = str


def _entry(viewer: Member, ref: str) -> Showing | None:
    entry = visible(viewer, JournalEntry).filter(ref=ref).first()
    if entry is None:
        return None
    picture = visible(viewer, Picture).filter(entry=entry).first()
    return Showing(
        title=entry.name,
        url=entry.get_absolute_url(),
        picture_url=picture.url() if picture else "",
        text_as_html=lambda: render_text(viewer, entry, entry.text),
    )


def _picture(viewer: Member, ref: str) -> Showing | None:
    picture = visible(viewer, Picture).filter(ref=ref).select_related("entry").first()
    if picture is None:
        return None
    return Showing(
        title=picture.caption or picture.entry.name,
        url=path_to(picture, "journal_entry", picture.entry.ref),
        picture_url=picture.url(),
    )


def showing(viewer: Member) -> Showing | None:
    """Nothing, once it has been removed or made secret."""
    model, _, ref = viewer.campaign.showing.partition("/")
    readers = {
        "campaigns.journalentry": _entry,
        "campaigns.picture": _picture,
        "princesses.princess": registry.facts[registry.Fact.PORTRAIT],
    }
    return readers[model](viewer, ref) if model in readers else None
