"""Who is who in a campaign's history, where one person may have had two seats."""

from collections import defaultdict

from campaigns.access import visible
from campaigns.models import Member
from campaigns.rules.text import fold_name


def people(viewer: Member) -> dict[Member, list[Member]]:
    """Everyone who has had a seat, by her latest, with all the seats that were hers.

    An import leaves the old seats with no accounts. Each counts as that of whoever has its name since.
    """
    seats = list(visible(viewer, Member))
    with_accounts = {fold_name(seat.name): seat for seat in seats if seat.user_id}
    newest = {fold_name(seat.name): seat for seat in seats} | with_accounts
    found = defaultdict(list)
    for seat in seats:
        person = seat if seat.user_id else newest[fold_name(seat.name)]
        found[person].append(seat)
    return dict(found)


def seats_held_by(viewer: Member, person: Member) -> list[Member]:
    return next(seats for seats in people(viewer).values() if person in seats)
