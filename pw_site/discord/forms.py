from typing import Any

from django import forms

from campaigns.forms.base import MoveForm, TickChips
from campaigns.web.guard import Request
from play.rolls.forms.base import Parsed
from pw_site.discord.address import parse_address
from pw_site.discord.models import POSTS, Webhook


class SecretInput(forms.TextInput):
    """Never sends back what was typed."""

    def format_value(self, value: Any) -> None:
        return None


class DiscordForm(MoveForm):
    address = Parsed(
        parse_address,
        label="Webhook URL",
        widget=SecretInput({"inputmode": "url", "spellcheck": "false"}),
        help_text="Whoever has it can post in the channel, so the site never shows it again.",
    )
    posts = forms.MultipleChoiceField(
        label="What to post",
        choices=POSTS.items(),
        initial=list(POSTS),
        widget=TickChips,
        error_messages={"required": "Choose at least one."},
    )

    def __init__(self, request: Request, hook: Webhook | None) -> None:
        super().__init__(request, initial={"posts": hook.posts} if hook else {})
        if hook and not hook.is_stopped:
            address = self.fields["address"]
            address.label = "Another webhook URL"
            address.required = False
            address.help_text = "Leave this empty to keep the one that is connected."

    def arguments(self) -> dict[str, Any]:
        arguments: dict[str, Any] = {"posts": [each for each in POSTS if each in self.cleaned_data["posts"]]}
        if self.cleaned_data["address"]:
            arguments["address"] = self.cleaned_data["address"]
        return arguments
