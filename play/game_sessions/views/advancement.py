from django.http import Http404, HttpResponse

from campaigns.access import find
from campaigns.models import Clock, Role
from campaigns.web.guard import READ, WRITE, Request, campaign_view
from campaigns.web.pages import page
from campaigns.web.submit import submit, tap, tap_view
from kingdoms.models import Kingdom
from play.game_sessions import forms
from play.game_sessions.moves import advancement as moves
from play.game_sessions.queries.advancement import Ending
from play.game_sessions.queries.recaps import Telling
from play.progress.queries.evening import game_session_of
from princesses.queries import own_princess

roll_big_picture = tap_view(Role.GM, Clock, moves.roll_big_picture)


@campaign_view(Role.PLAYER)
def review(request: Request, ref: str) -> HttpResponse:
    princess, intro = (
        own_princess(request.viewer, ref),
        "Each is worth 1 XP, or 2. What the site saw is ticked already.",
    )
    form = forms.ReviewForm(request, princess)
    return submit(
        request, form, moves.review, princess, title=f"{princess.name}'s XP", intro=intro, button="Mark it"
    )


@campaign_view(Role.GM)
def adjust_ending(request: Request, ref: str) -> HttpResponse:
    kingdom = find(request.viewer, Kingdom, ref)
    form = forms.EndingForm(request, Ending(kingdom, game_session_of(kingdom)))
    return submit(request, form, moves.adjust_ending, kingdom, title=f"{kingdom.name}'s checklist")


@campaign_view(Role.GM, WRITE)
def end_game_session(request: Request, number: int) -> HttpResponse:
    return tap(request, moves.end_game_session, number)


def _telling(request: Request, number: int | None) -> Telling:
    latest = request.viewer.campaign.game_session
    if number is not None and not 1 <= number <= latest:
        raise Http404
    return Telling(request.viewer, number or latest)


@campaign_view(Role.WATCHER, READ)
def recap(request: Request, number: int | None = None) -> HttpResponse:
    return page(request, "play/game_sessions/recap.html", telling=_telling(request, number))


@campaign_view(Role.PLAYER)
def write_account(request: Request, number: int) -> HttpResponse:
    form = forms.AccountForm(request, _telling(request, number).recap)
    return submit(request, form, moves.write_account, number, title=f"Game session {number}")
