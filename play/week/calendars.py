"""A campaign's dates as an iCalendar file. It holds nothing that any member may not see."""

import re
from datetime import timedelta

from django.conf import settings
from django.db.models import Count, Max
from django.http import HttpResponse
from django.utils import timezone

from campaigns.models import Campaign, GameDate
from campaigns.web.paths import path_of

KEPT_FOR = timedelta(days=365)
_CONTROLS = re.compile(r"[\x00-\x1f\x7f\x85\u2028\u2029]")


def _text(typed: str) -> str:
    """The format has no escape for control characters."""
    return _CONTROLS.sub(" ", typed)


def calendar_of(campaign: Campaign) -> bytes:
    # Few requests need it, and it takes several megabytes.
    from icalendar import Calendar, Event

    calendar = Calendar()
    calendar.add("prodid", "-//pw-site//Frontier Kingdoms//EN")
    calendar.add("version", "2.0")
    calendar.add("name", _text(campaign.name))
    calendar.add("x-wr-calname", _text(campaign.name))
    calendar.add("x-published-ttl", "PT1H")
    # A calendar ignores an event whose number has fallen. Undo takes a row back, but only adds entries.
    entries = campaign.entry_set.filter(news__topics__has_key=GameDate.topic)
    changes = entries.aggregate(count=Count("pk"), latest=Max("created_at"))
    dates = campaign.gamedate_set.exclude(state=GameDate.State.OFFERED)
    for date in dates.filter(starts_at__gt=timezone.now() - KEPT_FOR):
        event = Event()
        event.add("uid", f"{date.ref}@{campaign.slug}.pw-site")
        event.add("sequence", changes["count"])
        event.add("dtstamp", changes["latest"] or timezone.now())
        event.add("dtstart", date.starts_at)
        event.add("dtend", date.ends_at)
        event.add("summary", _text(campaign.name))
        event.add("status", "CONFIRMED" if date.state == GameDate.State.SET else "CANCELLED")
        if date.place:
            event.add("location", _text(date.place))
        if settings.SITE_URL:
            event.add("url", settings.SITE_URL + path_of("week", campaign.slug))
        calendar.add_component(event)
    return bytes(calendar.to_ical())


def calendar_response(campaign: Campaign) -> HttpResponse:
    headers = {
        "Content-Disposition": f'attachment; filename="{campaign.slug}.ics"',
        "Cache-Control": "no-store",
    }
    return HttpResponse(calendar_of(campaign), content_type="text/calendar; charset=utf-8", headers=headers)
