"""What a reminder says. Secrets are left out here, even a GM's own."""

from collections.abc import Iterator
from datetime import datetime, timedelta

from campaigns.access import onlooker
from campaigns.models import Campaign, GameDate, Member
from campaigns.queries import members
from campaigns.registry import Reach
from play.week.dates import dates_to_come
from play.week.todos import todos
from pw_site.reminders.pacing import Notice

# Time for a GM to correct a slip, before it takes the day's one reminder.
DATE_PATIENCE = timedelta(minutes=10)
# Longer than an evening, so that nobody is reminded in mid-play.
TODO_PATIENCE = timedelta(hours=12)
# Over a day, so that an earlier reminder cannot crowd this one out.
SOON = timedelta(hours=30)


def _of_dates(campaign: Campaign, now: datetime) -> Iterator[Notice]:

    for date in dates_to_come(campaign):
        key = f"{campaign.pk}:{date.state}:{date.starts_at.isoformat()}"
        if date.state == GameDate.State.CANCELLED:
            yield Notice(key, "This game session is called off", DATE_PATIENCE, date.starts_at)
        elif date.state == GameDate.State.OFFERED:
            yield Notice(key, "On offer for the next game session", DATE_PATIENCE, date.starts_at)
        elif date.starts_at - now <= SOON:
            yield Notice(f"{key}:soon", "The next game session is soon", DATE_PATIENCE, date.starts_at)
        else:
            yield Notice(key, "The next game session", DATE_PATIENCE, date.starts_at)


def for_member(member: Member, now: datetime) -> list[Notice]:
    member.campaign.reads = {}
    found = list(_of_dates(member.campaign, now))
    for todo in todos(member):
        if todo.reach != Reach.SITE:
            found.append(Notice(f"{member.campaign_id}:{todo.key}", todo.text, TODO_PATIENCE))
    return found


def for_channel(campaign: Campaign, now: datetime) -> list[Notice]:
    campaign.reads = {}
    found = list(_of_dates(campaign, now))
    for member in members(onlooker(campaign)):
        for todo in todos(member):
            if todo.reach == Reach.CHANNEL:
                found.append(Notice(todo.key, f"For {member.name}: {todo.text}", TODO_PATIENCE))
    return found
