"""An entry's Markdown as HTML, with each `[[link]]` leading where it does for one viewer."""

import re
from collections.abc import Callable, Mapping
from functools import cache

from django.urls import reverse
from django.utils.html import format_html
from django.utils.safestring import mark_safe

from campaigns.gallery.embeds import picture_finder
from campaigns.gallery.queries import pictures_of
from campaigns.journal.links import directory_of
from campaigns.models import Campaign, JournalEntry, Member
from campaigns.registry import SearchItem
from campaigns.rules.lines import Line
from campaigns.rules.link_targets import last_part, split_heading
from campaigns.rules.markup import Draw, to_html
from campaigns.rules.text import fold_name


def render_text(viewer: Member, entry: JournalEntry, text: str) -> str:
    """`text` is the entry's own, or that of one of its revisions."""
    draw_link = link_drawer(viewer, entry.is_secret, entry.links)
    # `to_html` sanitises what it returns.
    return mark_safe(to_html(text, draw_link, draw_picture=_picture_drawer(viewer, entry)))


def _picture_drawer(viewer: Member, entry: JournalEntry) -> Draw:
    # Most texts show no picture, and then none is read.
    finder = cache(lambda: picture_finder(pictures_of(viewer, entry)))

    def draw_picture(name: str, label: str) -> str:
        picture = finder()(name)
        if picture is None and not viewer.plays:
            return format_html('<span class="unwritten">{}</span>', last_part(name))
        if picture is None:
            url = reverse("add_journal_picture", args=[viewer.campaign.slug, entry.ref])
            return format_html(
                '<a class="unwritten" href="{}" title="Add this picture">{}</a>', url, last_part(name)
            )
        # In ![[map.png|300]] the label is a width.
        size = re.fullmatch(r"([1-9]\d{0,3})(?:x\d+)?", label)
        width = int(size[1]) if size else picture.width
        words = "" if size or label == name else label
        return format_html(
            '<a href="{}"><img src="{}" width="{}" height="{}" alt="{}" loading="lazy"></a>',
            picture.full_url,
            picture.url(),
            width,
            round(picture.height * width / max(1, picture.width)),
            words or f"Picture of {picture.caption or entry.name}",
        )

    return draw_picture


def link_drawer(viewer: Member, is_secret: bool, pinned: Mapping[str, str]) -> Callable[[str, str], str]:
    """For the links of one text. `pinned` holds what each meant when it was written, if that is known."""
    directory = directory_of(viewer)

    def draw_link(name: str, label: str) -> str:
        folded = fold_name(name)
        item = directory.follow(folded, pinned.get(folded, ""))
        if item and fold_name(item.name) == folded:
            return _link(item, label)
        path, heading = split_heading(name)
        if label == name:
            # A slash may be part of a name, so folders are dropped only from a link that leads somewhere.
            label = " › ".join(filter(None, [last_part(path) if item else path, heading.lstrip("^")])) or name
        if item:
            return _link(item, label)
        if not path:
            # [[#Cellar]] names a heading in this very text.
            return format_html("{}", label)
        return _unwritten_link(viewer, is_secret, last_part(path).strip() or name, label)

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
    return mark_safe(to_html(line["text"].removeprefix(f"{line['speaker']}: "), draw_link, as_talk=True))
