"""Words a campaign's reminder for Discord, and leaves it on the webhook for the sender to post."""

from datetime import datetime

from django.conf import settings

from campaigns.web.paths import path_of
from pw_site.discord.message import plain
from pw_site.discord.models import Webhook
from pw_site.reminders import notices, pacing
from pw_site.reminders.pacing import Notice


def wanted() -> list[Webhook]:
    hooks = Webhook.objects.filter(is_stopped=False, campaign__deleted_at=None).select_related("campaign")
    return [hook for hook in hooks if "reminders" in hook.posts]


def remind(hook: Webhook, now: datetime) -> None:
    found = notices.for_channel(hook.campaign, now)
    noticed = pacing.look(hook.noticed, found, now)
    # It matches nothing if another process has left a reminder since this row was read.
    unchanged = Webhook.objects.filter(pk=hook.pk, reminded_at=hook.reminded_at)
    if pacing.has_rested(hook.reminded_at, now) and pacing.is_due(noticed, found, now):
        unchanged.update(reminder=_text(hook, found), reminded_at=now, noticed=pacing.all_told(noticed))
    elif noticed != hook.noticed:
        unchanged.update(noticed=noticed)


def _line(notice: Notice) -> str:
    # Discord draws this mark as a time in each reader's own zone.
    when = f": <t:{int(notice.time.timestamp())}:F>" if notice.time else ""
    return f"• {plain(notice.text)}{when}"


def _text(hook: Webhook, found: list[Notice]) -> str:
    lines = [f"**{plain(hook.campaign.name)}: between game sessions**"]
    if settings.SITE_URL:
        # The angle brackets keep Discord from adding a preview.
        lines.append(f"<{settings.SITE_URL}{path_of('week', hook.campaign.slug)}>")
    return "\n".join([*lines, *map(_line, found)])
