"""The next game session, the times on offer, and who can come."""

from dataclasses import dataclass
from functools import cached_property

from django.db.models import QuerySet
from django.utils import timezone

from campaigns.models import Campaign, DateAnswer, GameDate, Member
from campaigns.queries import members
from campaigns.registry import Limit
from play.week.rules import MOST_OFFERS, TOO_MANY_OFFERS, TWO_DATES

TOPICS = f"{GameDate.topic} {DateAnswer.topic}"


def dates_to_come(campaign: Campaign) -> QuerySet[GameDate]:
    return campaign.gamedate_set.filter(starts_at__gt=timezone.now()).order_by("starts_at", "pk")


def all_offers(campaign: Campaign) -> QuerySet[GameDate]:
    """With those whose time has passed."""
    return GameDate.objects.filter(campaign=campaign, state=GameDate.State.OFFERED)


def _breaches(campaign: Campaign) -> dict[str, int]:
    # One that is called off counts, since setting a date brings that row back into use.
    settled = dates_to_come(campaign).exclude(state=GameDate.State.OFFERED)
    return {TOO_MANY_OFFERS: all_offers(campaign).count() - MOST_OFFERS, TWO_DATES: settled.count() - 1}


DATE_LIMITS = Limit(models=[GameDate], breaches=_breaches)


@dataclass(frozen=True)
class ShownDate:
    date: GameDate
    own_reply: str
    names: dict[str, list[str]]
    """Of those who gave each reply, under its label. Players who gave none come last."""

    replies = DateAnswer.Reply.choices


@dataclass
class Schedule:
    """Every member sees all of it."""

    viewer: Member

    @cached_property
    def _dates(self) -> list[GameDate]:
        return list(dates_to_come(self.viewer.campaign))

    def _in_state(self, state: str) -> list[GameDate]:
        return [date for date in self._dates if date.state == state]

    @cached_property
    def _members(self) -> list[Member]:
        return list(members(self.viewer))

    @cached_property
    def _replies(self) -> dict[tuple[int, int], str]:
        answers = DateAnswer.objects.filter(date__in=self._dates)
        return {(answer.date_id, answer.member_id): answer.reply for answer in answers}

    def _shown(self, date: GameDate) -> ShownDate:
        names: dict[str, list[str]] = {label: [] for label in [*DateAnswer.Reply.labels, "No answer yet"]}
        for member in self._members:
            reply = self._replies.get((date.pk, member.pk))
            if reply:
                names[DateAnswer.Reply(reply).label].append(member.name)
            elif member.plays and not member.is_gm:
                names["No answer yet"].append(member.name)
        own_reply = self._replies.get((date.pk, self.viewer.pk), "")
        return ShownDate(date, own_reply, {label: each for label, each in names.items() if each})

    @cached_property
    def next(self) -> ShownDate | None:
        dates = self._in_state(GameDate.State.SET)
        return self._shown(dates[0]) if dates else None

    @cached_property
    def offers(self) -> list[ShownDate]:
        return [self._shown(date) for date in self._in_state(GameDate.State.OFFERED)]

    @cached_property
    def under_way(self) -> GameDate | None:
        """Whoever is late still needs its address, or the call's link."""
        now = timezone.now()
        begun = self.viewer.campaign.gamedate_set.filter(state=GameDate.State.SET, starts_at__lte=now)
        latest = begun.order_by("starts_at").last()
        return latest if latest and now < latest.ends_at else None

    @property
    def cancelled(self) -> GameDate | None:
        dates = self._in_state(GameDate.State.CANCELLED)
        return dates[0] if dates and not self.next else None
