"""Who is in a campaign. These moves are logged, and never undone."""

from contextlib import suppress
from datetime import timedelta
from typing import Any

from django.core.exceptions import PermissionDenied
from django.db import IntegrityError, transaction
from django.urls import reverse
from django.utils import timezone
from django.utils.text import slugify

from campaigns.engine.edits import Edits, describe, revise
from campaigns.engine.kinds import move_kind
from campaigns.engine.move import Move
from campaigns.engine.perform import Attempt, lock, perform
from campaigns.engine.refusals import Refused
from campaigns.models import Campaign, Invitation, Member, Role
from campaigns.registry import Event
from campaigns.rules.audience import EVERYONE, GMS
from campaigns.rules.names import free_name, is_among

DEMO_SLUG = "demo"
_NAMES_FOR_THE_GM = ("GM", "The GM")


def start_campaign(user: Any, name: str, slug: str = "") -> Member:
    """Returns the seat of its first GM."""
    with transaction.atomic():
        if slug:
            campaign = Campaign.objects.create(name=name, slug=slug)
        else:
            campaign = _create_with_free_slug(name)
        gm = Member.objects.create(campaign=campaign, user=user, name=user.get_username(), role=Role.GM)
        perform(Attempt(gm), welcome, "began the campaign")
    return gm


def _create_with_free_slug(name: str) -> Campaign:
    """Tries "name", "name-2" and so on. It inserts rather than looks, since two requests may race."""
    stem = slugify(name)[:50].strip("-_") or "campaign"
    slug = stem
    number = 1
    while True:
        if slug != DEMO_SLUG:
            with suppress(IntegrityError), transaction.atomic():
                return Campaign.objects.create(name=name, slug=slug)
        number += 1
        slug = f"{stem}-{number}"


def join_campaign(user: Any, invitation: Invitation) -> Member:
    with transaction.atomic():
        campaign = lock(invitation.campaign_id)
        taken = _names_at_the_table(campaign)
        member, is_new = campaign.member_set.get_or_create(
            user=user, defaults={"name": free_name(user.get_username(), taken), "role": invitation.role}
        )
        if member.removed_at is not None:
            if invitation.created_at < member.removed_at:
                raise PermissionDenied("You left this campaign after that link was made. Ask for a new one.")
            member.name = free_name(member.name, taken)
            member.role = invitation.role
            member.removed_at = None
            member.save()
        elif not is_new:
            return member
        perform(Attempt(member), welcome, f"joined as a {_role_name(member.role)}")
    return member


def _names_at_the_table(campaign: Campaign, but: Member | None = None) -> list[str]:
    """The chronicle tells people apart by name alone, so no two of those present share one."""
    return [member.name for member in campaign.member_set.filter(removed_at=None) if member != but]


def _role_name(role: str) -> str:
    return "GM" if role == Role.GM else role


@move_kind("welcome", open_to_watchers=True)
def welcome(move: Move, how: str) -> None:
    move.permanent = True
    move.announce(Member.topic, EVERYONE)
    move.say(f"{move.actor.name} {how}")


@move_kind("invite")
def invite(move: Move, role: str, days: int) -> None:
    move.require_gm()
    move.require_room(Invitation, revoked=False)
    move.permanent = True
    expires_at = timezone.now() + timedelta(days=days) if days else None
    move.create(Invitation, role=role, expires_at=expires_at)
    move.say(f"A new invitation to join as a {_role_name(role)}", to=GMS)


@move_kind("revoke_invitation")
def revoke_invitation(move: Move, invitation: Invitation) -> None:
    move.require_gm()
    if not invitation.revoked:
        move.permanent = True
        move.set(invitation, revoked=True)
        move.say("An invitation is revoked", to=GMS)


def is_only_gm(member: Member) -> bool:
    """A GM who cannot log in does not count."""
    others = member.campaign.member_set.filter(role=Role.GM, removed_at=None, user__is_active=True)
    return member.is_gm and not others.exclude(pk=member.pk).exists()


def _reseat(move: Move, member: Member, **fields: Any) -> None:
    if is_only_gm(member) and move.campaign.deleted_at is None:
        raise Refused("A campaign needs a GM. Make someone else a GM first.")
    move.permanent = True
    move.set(member, **fields)
    move.reseated.append(member.ref)


@move_kind("change_role")
def change_role(move: Move, member: Member, role: str) -> None:
    move.require_gm()
    if role != member.role:
        _reseat(move, member, role=role)
        move.say(f"{member.name} is now a {_role_name(role)}")
        if not member.plays:
            move.emit(Event.STOPPED_PLAYING, member)


@move_kind("remove_member", open_to_watchers=True)
def remove_member(move: Move, member: Member) -> str:
    is_self = member is move.actor
    move.allow(move.actor.is_gm or is_self, "Only a GM can remove someone else.")
    if member.removed_at is None:
        _reseat(move, member, removed_at=timezone.now())
        details = [
            "Their princesses stay, in the GM's care, and any that they borrowed go home.",
            "Coming back takes a new invitation.",
        ]
        if is_self:
            move.confirm("Leave this campaign?", details, "Leave")
            move.say(f"{member.name} left the campaign")
        else:
            move.confirm(f"Remove {member.name} from the campaign?", details, "Remove")
            move.say(f"{member.name} was removed from the campaign")
        move.emit(Event.STOPPED_PLAYING, member)
    return reverse("home") if is_self else ""


@move_kind("appoint")
def appoint(move: Move, user: Any) -> None:
    """Seat the site's admin as a GM, because the only GM's account is going."""
    move.require_gm()
    move.permanent = True
    seat = move.campaign.member_set.filter(user=user).first()
    taken = _names_at_the_table(move.campaign, but=seat)
    if seat:
        seat = move.own(seat)
        move.set(seat, name=free_name(seat.name, taken), role=Role.GM, removed_at=None)
    else:
        seat = move.create(Member, user=user, name=free_name(user.get_username(), taken), role=Role.GM)
    move.reseated.append(seat.ref)
    move.say(f"{seat.name}, an admin of this site, is now a GM")


@move_kind("suspend", open_to_watchers=True)
def suspend(move: Move) -> None:
    """For a deactivated account. The member keeps the seat, and any open pages lose their streams."""
    move.permanent = True
    move.reseated.append(move.actor.ref)
    move.say(f"{move.actor.name}'s account is deactivated", to=GMS)


@move_kind("rename_member", open_to_watchers=True)
def rename_member(move: Move, member: Member, edits: Edits) -> None:
    move.allow(move.actor.is_gm or member is move.actor, "Only a GM can rename someone else.")
    before = revise(move, member, edits)
    if not before:
        return
    if is_among(member.name, _names_at_the_table(move.campaign, but=member)):
        raise Refused("Someone at this table already goes by that name.", "name")
    if is_among(member.name, _NAMES_FOR_THE_GM) and not member.is_gm:
        raise Refused("Only a GM can go by that name.", "name")
    move.permanent = True
    move.say(f"{before['name']} now goes by {member.name}")


@move_kind("edit_campaign")
def edit_campaign(move: Move, edits: Edits) -> None:
    move.require_gm()
    before = revise(move, move.campaign, edits)
    if before:
        move.say(f"The campaign's {describe(move.campaign, before)}")
