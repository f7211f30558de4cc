"""Posts what one webhook is owed, in order. Progress is saved after a post, so a crash may repeat one."""

from collections.abc import Callable
from datetime import datetime, timedelta
from typing import TYPE_CHECKING, Any

from django.db import connection
from django.db.models import Exists, OuterRef, Q, QuerySet
from django.utils import timezone

from campaigns.engine.perform import Attempt, perform
from campaigns.models import Entry, Role
from pw_site.discord import causes, client, moves
from pw_site.discord.client import Answer, Fate
from pw_site.discord.following import Step, next_step
from pw_site.discord.models import Webhook

if TYPE_CHECKING:
    import httpx

LONGEST_BACK_OFF = 300
# With the pauses between them, these take about half an hour.
MOST_BLOCKED_TRIES = 14
_BLOCKED_FOR_NOW = "Something between this site and Discord refused the last post (error 403)."


def due() -> QuerySet[Webhook]:
    unsettled = Entry.objects.filter(campaign=OuterRef("campaign"), pk__gt=OuterRef("settled"))
    return Webhook.objects.filter(
        Exists(unsettled) | ~Q(reminder=""),
        is_stopped=False,
        campaign__deleted_at=None,
        not_before__lte=timezone.now(),
    )


def deliver(pk: int, transport: "httpx.BaseTransport", may_go_on: Callable[[], bool] = lambda: True) -> None:
    """The webhook is read again for each message, so a GM's change counts at once."""
    while True:
        hook = due().select_related("campaign").filter(pk=pk).first()
        if hook is None:
            return
        step = next_step(hook)
        if step is None or not may_go_on():
            return
        if step.message is None:
            _save(hook, **step.progress)
            continue
        if step.is_reminder:
            # A second reminder is worse than none, so it counts as posted unless it surely was not.
            _save(hook, **step.progress)
        if not connection.in_atomic_block:
            # A slow Discord must not keep a connection from the pages.
            connection.close()
        _settle(hook, step, client.post(transport, hook.address, step.message))


def back_off(hook: Webhook, trouble: str) -> None:
    seconds = min(2 ** min(hook.failures + 1, 10), LONGEST_BACK_OFF)
    _save(hook, failures=hook.failures + 1, not_before=_after(seconds), trouble=trouble)


def _settle(hook: Webhook, step: Step, answer: Answer) -> None:
    is_still_owed = answer.fate in (Fate.LIMITED, Fate.BLOCKED, Fate.FAILED) and not answer.may_have_posted
    if step.is_reminder and is_still_owed:
        _save(hook, reminder=hook.reminder)
    match answer.fate:
        case Fate.POSTED:
            posted = {"posted_at": timezone.now(), "not_before": _after(answer.wait)}
            _save(hook, **step.progress, **posted, failures=0, trouble="")
        case Fate.REJECTED:
            trouble = f"Discord would not take the last message (error {answer.status}), so it was left out."
            _save(hook, **step.progress, failures=0, trouble=trouble, not_before=_after(1))
        case Fate.LIMITED:
            until = _after(answer.wait)
            held = Webhook.objects.all() if answer.is_global else Webhook.objects.filter(pk=hook.pk)
            held.filter(not_before__lt=until).update(not_before=until)
        case Fate.FAILED if answer.status:
            back_off(hook, f"Discord answered with error {answer.status}.")
        case Fate.FAILED:
            back_off(hook, "Discord did not answer.")
        case Fate.BLOCKED:
            if hook.trouble != _BLOCKED_FOR_NOW:
                # Failures of another kind do not count towards giving up.
                hook.failures = 0
            if hook.failures + 1 < MOST_BLOCKED_TRIES:
                back_off(hook, _BLOCKED_FOR_NOW)
            else:
                _stop(hook, causes.BLOCKED)
        case Fate.STOPPED:
            _stop(hook, answer.cause)


def _stop(hook: Webhook, cause: str) -> None:
    gms = hook.campaign.member_set.filter(role=Role.GM, removed_at=None)
    perform(Attempt(gms.earliest("pk")), moves.lose_discord, hook.pk, cause)


def _save(hook: Webhook, **fields: Any) -> None:
    # A sender that slept through the end of its lease must not turn the cursor back.
    Webhook.objects.filter(pk=hook.pk, cursor=hook.cursor).update(**fields)


def _after(seconds: float) -> datetime:
    return timezone.now() + timedelta(seconds=seconds)
