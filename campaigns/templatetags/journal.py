from django import template
from django.urls import reverse
from django.utils.html import format_html
from django.utils.safestring import mark_safe

from campaigns.journal import links
from campaigns.models import CampaignRow, JournalEntry, Member
from campaigns.rules.markup import to_html
from campaigns.rules.text import fold_name

register = template.Library()


@register.simple_tag
def mentions(viewer: Member, target: CampaignRow | None) -> list[JournalEntry]:
    return links.mentions(viewer, target) if target else []


@register.simple_tag
def journal_text(viewer: Member, entry: JournalEntry, text: str) -> str:
    """The entry's text, or that of one of its revisions."""
    directory = links.LinkDirectory(viewer)

    def draw_link(name: str, label: str) -> str:
        folded = fold_name(name)
        if thing := directory.follow(folded, entry.links.get(folded, "")):
            if thing.opens_aside:
                return format_html('<a class="rule" href="{}" data-aside>{}</a>', thing.url(), label)
            if thing.is_secret:
                return format_html('<a class="secret" href="{}" title="Secret">{}</a>', thing.url(), label)
            return format_html('<a href="{}">{}</a>', thing.url(), label)
        if not viewer.plays:
            return format_html('<span class="unwritten">{}</span>', label)
        # What a secret entry names is likely to be a secret too.
        query = {"name": name} | ({"secret": "on"} if entry.is_secret else {})
        url = reverse("new_journal_entry", args=[viewer.campaign.slug], query=query)
        return format_html('<a class="unwritten" href="{}" title="Write this entry">{}</a>', url, label)

    return mark_safe(to_html(text, draw_link))
