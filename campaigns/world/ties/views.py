from django.http import HttpResponse

from campaigns.engine.kinds import AnyMove
from campaigns.models import Role
from campaigns.web.guard import READ, WRITE, Request, View, campaign_view
from campaigns.web.pages import page
from campaigns.web.submit import submit, tap
from campaigns.world.ties import forms, moves
from campaigns.world.ties.queries import WebPage, find_tie


@campaign_view(Role.WATCHER, READ)
def web(request: Request) -> HttpResponse:
    shown = WebPage(request.viewer, request.GET.get("around", ""))
    return page(request, "campaigns/world/web.html", ties=shown)


@campaign_view(Role.PLAYER)
def add_tie(request: Request) -> HttpResponse:
    return submit(request, forms.NewTieForm(request), moves.add_tie, title="A new tie", button="Add")


@campaign_view(Role.PLAYER)
def edit_tie(request: Request, ref: str) -> HttpResponse:
    shown = find_tie(request.viewer, ref)
    title = f"From {shown.source.name} to {shown.target.name}"
    return submit(request, forms.TieForm(request, shown.tie), moves.edit_tie, shown.tie, title=title)


def _button(role: Role, make: AnyMove) -> View:
    def view(request: Request, ref: str) -> HttpResponse:
        return tap(request, make, find_tie(request.viewer, ref).tie)

    return campaign_view(role, WRITE)(view)


reveal_tie = _button(Role.GM, moves.reveal_tie)
hide_tie = _button(Role.GM, moves.hide_tie)
remove_tie = _button(Role.PLAYER, moves.remove_tie)
