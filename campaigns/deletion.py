"""Deleting a campaign, taking that back, and purging it in the end."""

from datetime import datetime
from typing import Any

from django.db import transaction
from django.db.models import QuerySet
from django.urls import reverse
from django.utils import timezone

from campaigns import limits
from campaigns.engine.kinds import move_kind
from campaigns.engine.move import Move
from campaigns.engine.refusals import Refused
from campaigns.live.hub import EVERYTHING
from campaigns.models import Campaign, Member, Role
from campaigns.models.deleted import GRACE

TOO_LATE = f"That was deleted over {limits.DAYS_TO_TAKE_BACK} days ago."


def cutoff() -> datetime:
    """What was deleted by this time is gone for good."""
    return timezone.now() - GRACE


def deleted_seats(user: Any) -> QuerySet[Member]:
    """A user's GM seats in the campaigns that can still be taken back."""
    seats = Member.objects.filter(user=user, role=Role.GM, removed_at=None)
    return seats.filter(campaign__deleted_at__gt=cutoff()).select_related("campaign")


@move_kind("delete_campaign")
def delete_campaign(move: Move) -> str:
    move.require_gm()
    if move.campaign.deleted_at is None:
        days = limits.DAYS_TO_TAKE_BACK
        move.confirm(
            f"Delete {move.campaign.name}, for everyone in it?",
            [f"Any of its GMs can take it back for {days} days. Then it is gone for good."],
            "Delete it",
        )
        move.permanent = True
        move.set(move.campaign, deleted_at=timezone.now())
        move.reseated.append(EVERYTHING)
        move.say(f"{move.actor.name} deleted the campaign")
    return reverse("deleted_campaigns")


@move_kind("take_back_campaign")
def take_back_campaign(move: Move) -> None:
    move.require_gm()
    if move.campaign.deleted_at is None:
        return
    if move.campaign.deleted_at <= cutoff():
        raise Refused(TOO_LATE)
    move.permanent = True
    move.set(move.campaign, deleted_at=None)
    move.say(f"{move.actor.name} took the campaign back")


def expired_campaigns() -> QuerySet[Campaign]:
    return Campaign.objects.filter(deleted_at__lte=cutoff())


def purge_campaigns() -> None:
    for pk in expired_campaigns().values_list("pk", flat=True):
        with transaction.atomic():
            # Read again under the lock, in case a GM has just taken it back.
            campaign = expired_campaigns().select_for_update().filter(pk=pk).first()
            if campaign:
                campaign.delete()
