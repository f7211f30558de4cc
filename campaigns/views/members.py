from django.conf import settings
from django.core.exceptions import PermissionDenied
from django.http import HttpResponse

from campaigns.access import find
from campaigns.forms.members import CampaignForm, InvitationForm, MemberNameForm, RoleForm
from campaigns.models import Invitation, Member, Role
from campaigns.moves import members as moves
from campaigns.page_objects import PeoplePage
from campaigns.web.guard import READ, WRITE, Request, campaign_view
from campaigns.web.pages import page
from campaigns.web.submit import submit, tap


@campaign_view(Role.WATCHER, READ)
def people(request: Request) -> HttpResponse:
    origin = settings.SITE_URL or settings.LAN_URL or request.build_absolute_uri("/").rstrip("/")
    return page(request, "campaigns/people.html", people=PeoplePage(request.viewer, origin))


@campaign_view(Role.GM)
def invite(request: Request) -> HttpResponse:
    return submit(
        request, InvitationForm(request), moves.invite, title="Invite people", button="Make the link"
    )


@campaign_view(Role.GM, WRITE)
def revoke_invitation(request: Request, ref: str) -> HttpResponse:
    return tap(request, moves.revoke_invitation, find(request.viewer, Invitation, ref))


@campaign_view(Role.GM)
def change_role(request: Request, ref: str) -> HttpResponse:
    member = find(request.viewer, Member, ref)
    form = RoleForm(request, initial={"role": member.role})
    return submit(request, form, moves.change_role, member, title=f"{member.name}'s role")


@campaign_view(Role.WATCHER)
def rename_member(request: Request, ref: str) -> HttpResponse:
    member = find(request.viewer, Member, ref)
    if not request.viewer.is_gm and member != request.viewer:
        raise PermissionDenied("Only a GM can rename someone else.")
    return submit(request, MemberNameForm(request, member), moves.rename_member, member, title="Change name")


@campaign_view(Role.WATCHER, WRITE)
def remove_member(request: Request, ref: str) -> HttpResponse:
    return tap(request, moves.remove_member, find(request.viewer, Member, ref))


@campaign_view(Role.GM)
def edit_campaign(request: Request) -> HttpResponse:
    form = CampaignForm(request, request.viewer.campaign)
    return submit(request, form, moves.edit_campaign, title="Campaign settings")
