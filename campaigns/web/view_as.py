"""Seeing a campaign through other eyes: a GM's view as a player, and the table display's as nobody.

A GM sees all that any member does, private notes and unrevealed reflections included, so this only ever
narrows a GM's view.
"""

from django.http import HttpRequest

from campaigns.access import stand_in
from campaigns.models import Member, Role


def _key(seat: Member) -> str:
    return f"viewing-as:{seat.ref}"


def begin(request: HttpRequest, seat: Member, member: Member) -> None:
    newest = seat.campaign.entry_set.values_list("pk", flat=True).last()
    request.session[_key(seat)] = {"member": member.ref, "since": newest or 0}


def end(request: HttpRequest, seat: Member) -> None:
    request.session.pop(_key(seat), None)


def viewed_by(request: HttpRequest, seat: Member) -> Member | None:
    """The member whose view this GM has chosen, if any."""
    chosen = request.session.get(_key(seat))
    if not (chosen and seat.is_gm):
        return None
    campaign = seat.campaign
    # Any change to the GM's own seat since then ends it. The chronicle tells, so no GET has to write.
    if campaign.entry_set.filter(pk__gt=chosen["since"], news__reseated__icontains=seat.ref).exists():
        return None
    member = campaign.member_set.filter(ref=chosen["member"], removed_at=None).exclude(role=Role.GM).first()
    # If that member has gone, secrets must not spring onto a screen that others may be looking at.
    return member or stand_in(campaign, Role.PLAYER)
