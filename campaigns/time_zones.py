"""The time zones that people can choose from, and a time as it reads in one."""

from datetime import UTC, datetime
from functools import cache
from zoneinfo import ZoneInfo, available_timezones

from django.utils.dateformat import format as format_date

# Some systems list these files, which are no places.
_NOT_ZONES = {"localtime", "Factory"}


@cache
def zone_choices() -> list[tuple[str, str]]:
    return [(name, name.replace("_", " ")) for name in sorted(available_timezones() - _NOT_ZONES)]


def in_words(moment: datetime, zone: str) -> str:
    """Such as "Fri 8 Jan 2027, 19:00 GMT". With no zone it is in UTC."""
    local = moment.astimezone(ZoneInfo(zone) if zone else UTC)
    return f"{format_date(local, 'D j M Y, H:i')} {local.tzname()}"
