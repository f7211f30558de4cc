"""The time zone in which the story names its days. An evening in America is the next day in UTC."""

from campaigns.models import Member, Role
from campaigns.queries import members


def zone_of(viewer: Member) -> str:
    """Her account's, or else a GM's. Few players choose one, but a GM gets hers when she sets a date."""
    with_zones = members(viewer).filter(user__time_zone__gt="").order_by("pk")
    own = with_zones.filter(pk=viewer.pk).values_list("user__time_zone", flat=True).first()
    return own or with_zones.filter(role=Role.GM).values_list("user__time_zone", flat=True).first() or "UTC"
