"""An account's end. Its seats stay, so each campaign keeps its history, its princesses and a GM."""

from django.db import transaction

from campaigns.engine.perform import CONFIRM_ALL, Attempt, lock, perform
from campaigns.engine.refusals import Refused
from campaigns.models import Campaign, Member
from campaigns.moves import members
from campaigns.queries import seats_of
from pw_site.accounts.models import User


def run_only_by(user: User) -> list[Campaign]:
    return [seat.campaign for seat in seats_of(user) if members.is_only_gm(seat)]


def is_last_admin(user: User) -> bool:
    others = User.objects.filter(is_superuser=True, is_active=True).exclude(pk=user.pk)
    return user.is_superuser and not others.exists()


def _locked_seats(user: User) -> list[Member]:
    """Locked in one order, so that two GMs who leave at once queue, and the second is seen to be the last."""
    seats = Member.objects.filter(user=user, removed_at=None).order_by("campaign_id")
    for campaign_id in seats.values_list("campaign_id", flat=True):
        lock(campaign_id)
    return list(seats.select_related("campaign"))


def _hand_over(seats: list[Member], heir: User) -> list[Campaign]:
    orphaned = [seat for seat in seats if members.is_only_gm(seat)]
    for seat in orphaned:
        perform(Attempt(seat), members.appoint, heir)
    return [seat.campaign for seat in orphaned]


@transaction.atomic
def delete_account(user: User, heir: User | None = None) -> list[Campaign]:
    """Returns the campaigns that pass to the heir. With no heir, their only GM is refused."""
    if is_last_admin(user):
        raise Refused("The site needs an admin. Make someone else a superuser first.")
    seats = _locked_seats(user)
    inherited = _hand_over(seats, heir) if heir else []
    for seat in seats:
        perform(Attempt(seat, confirmed=CONFIRM_ALL), members.remove_member, seat)
    user.delete()
    return inherited


@transaction.atomic
def deactivate(user: User, heir: User) -> list[Campaign]:
    seats = _locked_seats(user)
    inherited = _hand_over(seats, heir)
    for seat in seats:
        perform(Attempt(seat), members.suspend)
    User.objects.filter(pk=user.pk).update(is_active=False)
    return inherited
