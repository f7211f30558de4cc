from django.http import HttpResponse

from campaigns.access import find
from campaigns.models import Clock, Role
from campaigns.web.guard import WRITE, Request, campaign_view
from campaigns.web.submit import submit, tap, tap_view
from kingdoms.models import Kingdom
from play.game_sessions import forms
from play.game_sessions.moves import advancement
from play.game_sessions.queries.advancement import Ending
from play.progress.queries.evening import game_session_of
from princesses.queries import own_princess

roll_big_picture = tap_view(Role.GM, Clock, advancement.roll_big_picture)


@campaign_view(Role.PLAYER)
def review(request: Request, ref: str) -> HttpResponse:
    princess = own_princess(request.viewer, ref)
    intro = "Each is worth 1 XP, or 2. What the site saw is ticked already."
    form = forms.ReviewForm(request, princess)
    return submit(
        request,
        form,
        advancement.review,
        princess,
        title=f"{princess.name}'s XP",
        intro=intro,
        button="Mark it",
    )


@campaign_view(Role.GM)
def adjust_ending(request: Request, ref: str) -> HttpResponse:
    kingdom = find(request.viewer, Kingdom, ref)
    form = forms.EndingForm(request, Ending(kingdom, game_session_of(kingdom)))
    return submit(request, form, advancement.adjust_ending, kingdom, title=f"{kingdom.name}'s checklist")


@campaign_view(Role.GM, WRITE)
def end_game_session(request: Request, number: int) -> HttpResponse:
    return tap(request, advancement.end_game_session, number)
