"""A member's private calendar feed."""

from django.urls import reverse

from campaigns.engine.move import Move
from campaigns.models import Campaign, Member
from pw_site.reminders.models import Feed


def path_of_feed(member: Member) -> str:
    """Empty if she has none. The secret is in the query, since an error is logged with its path."""
    feed = Feed.objects.filter(member=member).first()
    return reverse("calendar_feed", query={"key": feed.secret}) if feed else ""


def start(member: Member) -> None:
    Feed.objects.get_or_create(member=member)


def revoke(member: Member) -> None:
    Feed.objects.filter(member=member).delete()


def revoke_on_leaving(move: Move, member: Member) -> None:
    """Otherwise the old link would work again if she came back."""
    if member.removed_at is not None:
        revoke(member)


def campaign_for(secret: str) -> Campaign | None:
    feeds = Feed.objects.filter(
        member__removed_at=None, member__user__is_active=True, member__campaign__deleted_at=None
    )
    feed = feeds.filter(secret=secret).select_related("member__campaign").first()
    return feed.member.campaign if feed else None
