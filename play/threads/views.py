from django.http import HttpResponse

from campaigns.models import Role
from campaigns.web.guard import READ, WRITE, Request, campaign_view
from campaigns.web.pages import page
from campaigns.web.submit import submit
from factions import rumours
from play.threads import forms, pulling, turning
from play.threads.pages import PrepPage


@campaign_view(Role.GM, READ)
def prep(request: Request) -> HttpResponse:
    shown = PrepPage(request.viewer, request.GET.get("affair", ""))
    return page(request, "play/threads/prep.html", shown=shown)


@campaign_view(Role.GM, WRITE)
def pull_thread(request: Request, key: str) -> HttpResponse:
    return submit(request, forms.PullForm(request), pulling.pull_thread, key, title="Take up a loose thread")


@campaign_view(Role.GM)
def turn_the_world(request: Request) -> HttpResponse:
    form = forms.TurnForm(request)
    template = "play/threads/world_turns.html"
    return submit(request, form, turning.turn_the_world, template=template, turn=PrepPage(request.viewer))


@campaign_view(Role.GM)
def send_rumours(request: Request) -> HttpResponse:
    return submit(
        request, forms.RumoursForm(request), rumours.send_rumours, template="play/threads/rumours.html"
    )
