"""Any notes as HTML, with each `[[link]]` leading where it does for one viewer."""

from django.utils.html import format_html
from django.utils.safestring import mark_safe

from campaigns.journal.links import linked_topics
from campaigns.journal.rendering import link_drawer
from campaigns.models import Member
from campaigns.rules.markup import has_link, to_html


def render_notes(viewer: Member, text: str, is_secret: bool = False) -> str:
    """If the notes are secret, so is an entry that is written from one of their links."""
    if not text.strip():
        return ""
    # Players cannot write secret entries, though their private notes are secret.
    draw_link = link_drawer(viewer, is_secret and viewer.is_gm, pinned={})
    # `to_html` sanitises what it returns.
    html = mark_safe(to_html(text, draw_link, as_notes=True))
    return format_html('<div class="writing notes">{}</div>', html)


def topics_for(*texts: str) -> str:
    """What a region lists because it draws these. Pass only texts that the viewer may read."""
    return linked_topics() if any(has_link(text) for text in texts) else ""
