from django.http import Http404, HttpResponse

from campaigns.models import Role
from campaigns.web.guard import READ, Request, campaign_view
from campaigns.web.pages import page
from campaigns.web.submit import submit
from play.game_sessions import forms
from play.game_sessions.moves import advancement
from play.game_sessions.queries.recaps import ShownRecap


def _find_recap(request: Request, number: int | None) -> ShownRecap:
    latest = request.viewer.campaign.game_session
    if number is not None and not 1 <= number <= latest:
        raise Http404
    return ShownRecap(request.viewer, number or latest)


@campaign_view(Role.WATCHER, READ)
def recap(request: Request, number: int | None = None) -> HttpResponse:
    return page(request, "play/game_sessions/recap.html", shown=_find_recap(request, number))


@campaign_view(Role.PLAYER)
def write_account(request: Request, number: int) -> HttpResponse:
    form = forms.AccountForm(request, _find_recap(request, number).recap)
    return submit(request, form, advancement.write_account, number, title=f"Game session {number}")
