"""An entry's Markdown as HTML, with each `[[link]]` leading where it does for one viewer."""

from collections.abc import Callable, Mapping

from django.urls import reverse
from django.utils.html import format_html
from django.utils.safestring import mark_safe

from campaigns.journal.links import directory_of
from campaigns.models import Campaign, JournalEntry, Member
from campaigns.registry import SearchItem
from campaigns.rules.lines import Line
from campaigns.rules.markup import to_html
from campaigns.rules.text import fold_name


def render_text(viewer: Member, entry: JournalEntry, text: str) -> str:
    """`text` is the entry's own, or that of one of its revisions."""
    # `to_html` sanitises what it returns.
    return mark_safe(to_html(text, link_drawer(viewer, entry.is_secret, entry.links)))


def link_drawer(viewer: Member, is_secret: bool, pinned: Mapping[str, str]) -> Callable[[str, str], str]:
    """For the links of one text. `pinned` holds what each meant when it was written, if that is known."""
    directory = directory_of(viewer)

    def draw_link(name: str, label: str) -> str:
        folded = fold_name(name)
        item = directory.follow(folded, pinned.get(folded, ""))
        if item is None:
            return _unwritten_link(viewer, is_secret, name, label)
        return _link(item, label)

    return draw_link


def _link(item: SearchItem, label: str) -> str:
    if item.opens_aside:
        return format_html('<a class="rule" href="{}" data-aside>{}</a>', item.url(), label)
    if item.is_secret:
        return format_html('<a class="secret" href="{}" title="Secret">{}</a>', item.url(), label)
    return format_html('<a href="{}">{}</a>', item.url(), label)


def _unwritten_link(viewer: Member, is_secret: bool, name: str, label: str) -> str:
    if not viewer.plays:
        return format_html('<span class="unwritten">{}</span>', label)
    query = {"name": name}
    if is_secret:
        # What a secret text names is likely to be a secret too.
        query["secret"] = "on"
    url = reverse("new_journal_entry", args=[viewer.campaign.slug], query=query)
    return format_html('<a class="unwritten" href="{}" title="Write this entry">{}</a>', url, label)


def render_talk(campaign: Campaign, line: Line) -> str:
    """What was said in a line of talk. It is the same for every reader."""

    def draw_link(name: str, label: str) -> str:
        url = reverse("follow_link", args=[campaign.slug], query={"name": name})
        return format_html('<a href="{}">{}</a>', url, label)

    # `to_html` sanitises what it returns.
    return mark_safe(to_html(line["text"].removeprefix(f"{line['speaker']}: "), draw_link))
