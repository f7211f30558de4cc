"""From a time on someone's wall clock to a moment."""

from datetime import UTC, datetime
from zoneinfo import ZoneInfo

MOST_OFFERS = 6
MOST_YEARS_AHEAD = 2
TOO_MANY_OFFERS = f"At most {MOST_OFFERS} times can be on offer."
TWO_DATES = "The next game session can have only one date."


class UnclearTime(ValueError):
    """The clocks change then."""


def moment_of(wall_time: datetime, zone: str) -> datetime:
    """In UTC, by the offset that the zone has on that date."""
    first = wall_time.replace(tzinfo=ZoneInfo(zone), fold=0).astimezone(UTC)
    second = wall_time.replace(tzinfo=ZoneInfo(zone), fold=1).astimezone(UTC)
    # In a gap the two readings come out in reverse order.
    if first > second:
        raise UnclearTime(
            f"{wall_time:%H:%M} does not exist on that day in {zone}, since the clocks go forward. "
            "Choose another time."
        )
    if first < second:
        raise UnclearTime(
            f"{wall_time:%H:%M} happens twice on that day in {zone}, since the clocks go back. "
            "Choose another time, or give it in UTC."
        )
    return first
