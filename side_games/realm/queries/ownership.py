"""Who runs a realm. Every view, move and page asks here."""

from django.http import Http404

from campaigns.models import Member
from side_games.ownership import Ownership
from side_games.realm.models import Realm
from side_games.realm.queries.atlas import Atlas
from side_games.realm.queries.circles import circles


def runs(member: Member, realm: Realm) -> bool:
    """A GM runs every realm."""
    return member.is_gm or member.sees(circles(member.campaign)[realm.pk])


RULERS = Ownership("Only those who run {row.name} can do that.", may_act=runs)


def knows_secrets(atlas: Atlas, member: Member, realm: Realm) -> bool:
    """The same question as `runs`, for a page that asks it of many realms and so reads the circles once."""
    return member.sees(atlas.circle(realm))


def realms_run_by(atlas: Atlas, member: Member) -> list[Realm]:
    return [realm for realm in atlas.realms if knows_secrets(atlas, member, realm)]


def hide_from_outsiders(viewer: Member, realm: Realm | None) -> None:
    """A 404 for a row whose very existence is the realm's secret. With no realm, only a GM gets by.

    It goes by who runs the realm at present, since that may have changed since the row's audience was stored.
    """
    if viewer.is_gm:
        return
    if realm is None or not runs(viewer, realm):
        raise Http404
