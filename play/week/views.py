from typing import Any

from django.http import HttpResponse, JsonResponse

from campaigns.access import find
from campaigns.engine.kinds import AnyMove
from campaigns.models import GameDate, Role
from campaigns.web.guard import READ, WRITE, Request, campaign_view
from campaigns.web.pages import page
from campaigns.web.submit import submit, tap_view
from play.week import moves
from play.week.calendars import calendar_response
from play.week.forms import AnswerForm, DateForm, OfferForm
from play.week.pages import Week
from play.week.todos import todos, topics

pick_date = tap_view(Role.GM, GameDate, moves.pick_date)
call_off = tap_view(Role.GM, GameDate, moves.call_off)


@campaign_view(Role.WATCHER, READ)
def week(request: Request) -> HttpResponse:
    return page(request, "play/week/week.html", week=Week(request.viewer))


@campaign_view(Role.WATCHER, READ)
def count(request: Request) -> HttpResponse:
    """For the badge, which a script fetches so that no page waits for it."""
    return JsonResponse({"count": len(todos(request.viewer)), "topics": topics(request.viewer).split()})


@campaign_view(Role.WATCHER, READ)
def calendar_file(request: Request) -> HttpResponse:
    return calendar_response(request.viewer.campaign)


def _ask_for_times(
    request: Request, form_class: type[DateForm | OfferForm], make: AnyMove, title: str, button: str
) -> HttpResponse:
    user: Any = request.user
    # Most groups meet in the same place, for as long as last time.
    latest = request.viewer.campaign.gamedate_set.exclude(state=GameDate.State.OFFERED).last()
    form = form_class(request, user.time_zone, latest)
    response = submit(request, form, make, template="play/week/times.html", title=title, button=button)
    if form.is_valid() and not user.time_zone:
        user.time_zone = form.cleaned_data["zone"]
        user.save(update_fields=["time_zone"])
    return response


@campaign_view(Role.GM)
def set_date(request: Request) -> HttpResponse:
    return _ask_for_times(request, DateForm, moves.set_date, "The next game session", "Set it")


@campaign_view(Role.GM)
def offer_dates(request: Request) -> HttpResponse:
    return _ask_for_times(request, OfferForm, moves.offer_dates, "Offer a few times", "Offer them")


@campaign_view(Role.WATCHER, WRITE)
def answer_date(request: Request, ref: str) -> HttpResponse:
    date = find(request.viewer, GameDate, ref)
    return submit(request, AnswerForm(request), moves.answer_date, date, title="Your answer")
