"""Follows the chronicle: the next message that a webhook is owed."""

import logging
from dataclasses import dataclass
from typing import Any

from django.db import Error as DatabaseError
from django.utils import timezone

from campaigns.models import Entry
from factions import rumours
from play.game_sessions.moves.advancement import end_game_session, write_account
from play.models import Recap
from pw_site.discord import telling
from pw_site.discord.message import Message, plain
from pw_site.discord.models import Webhook
from pw_site.discord.moves import connect_discord

log = logging.getLogger(__name__)
AT_ONCE = 100


@dataclass(frozen=True)
class Step:
    message: Message | None
    progress: dict[str, Any]
    """The webhook's fields once the message is posted."""
    is_reminder: bool = False


def next_step(hook: Webhook) -> Step | None:
    # A campaign's moves commit in turn, so no entry can appear behind the cursor.
    entries = list(Entry.objects.filter(campaign=hook.campaign, pk__gt=hook.cursor).order_by("pk")[:AT_ONCE])
    # Read after the entries, so that its game session is no older than they are.
    hook.campaign.refresh_from_db()
    for entry in entries:
        try:
            step = _step_for(hook, entry)
        except DatabaseError:
            raise
        except Exception:
            log.exception("Chronicle entry %s could not be worded for Discord, and is left out.", entry.ref)
            continue
        if step.message:
            return Step(step.message, {**step.progress, "cursor": entry.pk})
    if entries:
        return Step(None, {"cursor": entries[-1].pk})
    if hook.settled < hook.cursor:
        return _waits(hook)
    if hook.reminder:
        message = Message(hook.reminder) if "reminders" in hook.posts else None
        return Step(message, {"reminder": "", "reminded_at": timezone.now()}, is_reminder=True)
    return None


def _step_for(hook: Webhook, entry: Entry) -> Step:
    if "recaps" in hook.posts and not entry.undone:
        if entry.kind == end_game_session.kind:
            return _recap(hook, entry)
        if entry.kind == write_account.kind:
            return _late_account(hook, entry)
        if entry.kind in rumours.KINDS:
            return Step(telling.as_logged(entry), {})
    if entry.kind == connect_discord.kind or ("rolls" in hook.posts and telling.concerns_a_roll(entry)):
        return Step(telling.as_logged(entry), {})
    return Step(None, {})


def _recap(hook: Webhook, entry: Entry) -> Step:
    number = entry.game_session
    has_account = (
        Recap.objects.filter(campaign=hook.campaign, game_session=number).exclude(account="").exists()
    )
    return Step(telling.recap(hook.campaign, number), {"account_told": number} if has_account else {})


def _late_account(hook: Webhook, entry: Entry) -> Step:
    """One that is written after its game session has ended is posted once, and not at every edit."""
    refs = [line["about"][1] for line in telling.public_lines(entry) if "about" in line]
    recaps = Recap.objects.filter(campaign=hook.campaign, ref__in=refs).exclude(account="")
    late = recaps.filter(game_session__gt=hook.account_told, game_session__lt=entry.game_session).first()
    if late is None:
        return Step(None, {})
    message = telling.recap(hook.campaign, late.game_session, only_the_account=True)
    return Step(message, {"account_told": late.game_session})


def _waits(hook: Webhook) -> Step:
    """Asked only once the chronicle is caught up with, since an old wait is no news."""
    waits = telling.waits(hook.campaign) if "waits" in hook.posts else []
    news = "\n".join(f"⏳ {plain(wait)}" for wait in waits if wait not in hook.waits_told)
    return Step(Message(news) if news else None, {"settled": hook.cursor, "waits_told": waits})
