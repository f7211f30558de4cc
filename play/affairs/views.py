from django.http import HttpResponse

from campaigns.access import find
from campaigns.models import Role
from campaigns.web.guard import WRITE, Request, campaign_view
from campaigns.web.submit import submit
from kingdoms.models import Kingdom
from play.affairs import forms, moves
from play.models import Affair
from play.rolls.forms.others import RerollForm


@campaign_view(Role.GM)
def begin_affair(request: Request, ref: str) -> HttpResponse:
    kingdom = find(request.viewer, Kingdom, ref)
    form = forms.BeginAffairForm(request, kingdom)
    return submit(request, form, moves.begin_affair, kingdom, title="Begin an affair", button="Begin")


@campaign_view(Role.GM)
def begin_prepared(request: Request, ref: str) -> HttpResponse:
    affair = find(request.viewer, Affair, ref)
    form = forms.PartyForm(request, affair.kingdom)
    return submit(request, form, moves.begin_prepared, affair, title=affair.name, button="Begin")


@campaign_view(Role.PLAYER)
def join_affair(request: Request, ref: str) -> HttpResponse:
    affair = find(request.viewer, Affair, ref)
    return submit(
        request, forms.JoinForm(request, affair), moves.join_affair, affair, title=affair.name, button="Join"
    )


@campaign_view(Role.PLAYER)
def reroll_engagement(request: Request, ref: str) -> HttpResponse:
    affair = find(request.viewer, Affair, ref)
    faces = affair.engagement.faces if affair.engagement else []
    form = RerollForm(request, faces, several=False)
    return submit(request, form, moves.reroll_engagement, affair, title="Reroll one die", button="Reroll")


@campaign_view(Role.PLAYER)
def pick_up_treasure(request: Request, ref: str) -> HttpResponse:
    affair = find(request.viewer, Affair, ref)
    return submit(
        request,
        forms.TreasureForm(request),
        moves.pick_up_treasure,
        affair,
        title="Pick up Treasure",
        button="Take it",
    )


@campaign_view(Role.GM, WRITE)
def affair_clock(request: Request, ref: str) -> HttpResponse:
    affair = find(request.viewer, Affair, ref)
    return submit(
        request, forms.AffairClockForm(request), moves.start_affair_clock, affair, title="New clock"
    )
