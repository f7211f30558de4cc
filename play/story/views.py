from django.http import Http404, HttpResponse

from campaigns.access import find, onlooker
from campaigns.models import Entry, Role
from campaigns.web.guard import READ, WRITE, Request, campaign_view
from campaigns.web.pages import page
from campaigns.web.submit import submit, tap
from play.game_sessions.moves import advancement
from play.story import forms, moves
from play.story.pages import PrincessThread, Story
from play.story.recaps import ShownRecap, recap_of
from play.story.zones import zone_of
from princesses.models import Princess


def _find_recap(request: Request, number: int | None) -> ShownRecap:
    latest = request.viewer.campaign.game_session
    if number is not None and not 1 <= number <= latest:
        raise Http404
    return recap_of(request.viewer, number or latest)


@campaign_view(Role.WATCHER, READ)
def story(request: Request) -> HttpResponse:
    return page(request, "play/story/story.html", story=Story(request.viewer), zone=zone_of(request.viewer))


@campaign_view(Role.WATCHER, READ)
def book(request: Request) -> HttpResponse:
    # A print gets passed around, so it holds only what everyone may see.
    public = Story(onlooker(request.viewer.campaign))
    return page(request, "play/story/book.html", story=public, zone=zone_of(request.viewer))


@campaign_view(Role.WATCHER, READ)
def princess_story(request: Request, ref: str) -> HttpResponse:
    thread = PrincessThread(request.viewer, find(request.viewer, Princess, ref))
    return page(request, "play/story/thread.html", thread=thread, zone=zone_of(request.viewer))


@campaign_view(Role.WATCHER, READ)
def recap(request: Request, number: int | None = None) -> HttpResponse:
    shown = _find_recap(request, number)
    return page(request, "play/story/recap.html", shown=shown, zone=zone_of(request.viewer))


@campaign_view(Role.PLAYER, READ)
def recap_lines(request: Request, number: int) -> HttpResponse:
    return page(request, "play/story/lines.html", shown=_find_recap(request, number))


@campaign_view(Role.PLAYER)
def write_account(request: Request, number: int) -> HttpResponse:
    form = forms.AccountForm(request, _find_recap(request, number).recap)
    return submit(request, form, advancement.write_account, number, title=f"Game session {number}")


@campaign_view(Role.PLAYER)
def retitle_recap(request: Request, number: int) -> HttpResponse:
    form = forms.TitleForm(request, _find_recap(request, number).recap)
    return submit(request, form, moves.retitle_recap, number, title=f"A title for game session {number}")


@campaign_view(Role.PLAYER, WRITE)
def drop_recap_line(request: Request, ref: str) -> HttpResponse:
    entry = find(request.viewer, Entry, ref)
    return submit(request, forms.LineForm(request), moves.drop_recap_line, entry, title="Drop a line")


@campaign_view(Role.PLAYER, WRITE)
def restore_recap_line(request: Request, ref: str) -> HttpResponse:
    entry = find(request.viewer, Entry, ref)
    return submit(
        request, forms.LineForm(request), moves.restore_recap_line, entry, title="Bring a line back"
    )


@campaign_view(Role.WATCHER, WRITE)
def dismiss_previously(request: Request, number: int) -> HttpResponse:
    return tap(request, moves.dismiss_previously, _find_recap(request, number).number)
