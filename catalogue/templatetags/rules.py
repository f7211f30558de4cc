"""Tags that turn an entry's key into its name, from the campaign's cached rule book."""

from django import template
from django.urls import reverse
from django.utils.html import conditional_escape, format_html

from campaigns.web.paths import path_of
from catalogue.queries import book_in_play, book_of

register = template.Library()


@register.simple_tag(takes_context=True)
def rule(context: template.Context, key: str, label: str = "") -> str:
    """An entry's name, which opens its summary in place."""
    campaign = context.get("campaign")
    if campaign is None:
        return _link(reverse("site_rule", args=key.split("/")), label)
    label = label or book_of(campaign)[key].name
    if key not in book_in_play(campaign):
        # It has gone, or its side game is off, so it has no page.
        return conditional_escape(label)
    return _link(path_of("rule", campaign.slug, *key.split("/")), label)


def _link(path: str, label: str) -> str:
    return format_html('<a class="rule" href="{}" data-aside>{}</a>', path, label)


@register.simple_tag(takes_context=True)
def rule_name(context: template.Context, key: str) -> str:
    """An entry's name, with no link."""
    return book_of(context["campaign"])[key].name


@register.simple_tag(takes_context=True)
def choice_name(context: template.Context, choice: str) -> str:
    return book_of(context["campaign"]).choice_name(choice)


@register.simple_tag(takes_context=True)
def naming_rule(context: template.Context, text: str, key: str) -> str:
    """A text in which that entry's name opens its summary."""
    before, name, after = text.rpartition(book_of(context["campaign"])[key].name)
    if not name:
        # The entry has been renamed since.
        return conditional_escape(text)
    return format_html("{}{}{}", before, rule(context, key), after)
