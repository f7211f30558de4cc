from django.http import Http404, HttpResponse

from campaigns import limits
from campaigns.access import find
from campaigns.models import Role
from campaigns.web.guard import READ, WRITE, Request
from campaigns.web.pages import page
from campaigns.web.submit import submit
from side_games.guard import game_view
from side_games.tags.forms import bearers as forms
from side_games.tags.models import Bearer, Limit, Status, Tag
from side_games.tags.moves import bearers, marks
from side_games.tags.moves.checks import OWNERSHIP
from side_games.tags.queries.pages import ActionsPage, BoardPage


@game_view("tags", Role.WATCHER, READ)
def table(request: Request) -> HttpResponse:
    return page(request, "side_games/tags/table.html", board=BoardPage(request.viewer))


@game_view("tags", Role.WATCHER, READ)
def catalogue(request: Request) -> HttpResponse:
    query = request.GET.get("q", "")[: limits.NAME]
    return page(request, "side_games/tags/actions.html", catalogue=ActionsPage(request.viewer, query))


@game_view("tags", Role.GM)
def new_bearer(request: Request, kind: str) -> HttpResponse:
    if kind not in Bearer.Kind.values:
        raise Http404
    title = f"New {'guest' if kind == Bearer.Kind.HERO else kind}"
    return submit(request, forms.NewBearerForm(request, kind), bearers.add_bearer, kind, title=title)


@game_view("tags", Role.GM)
def edit_bearer(request: Request, ref: str) -> HttpResponse:
    bearer = find(request.viewer, Bearer, ref)
    form = forms.BearerForm(request, bearer)
    template = "side_games/tags/edit_bearer.html"
    return submit(request, form, bearers.edit_bearer, bearer, template=template, title=str(bearer))


@game_view("tags", Role.GM, WRITE)
def put_away(request: Request, ref: str) -> HttpResponse:
    bearer = find(request.viewer, Bearer, ref)
    return submit(request, forms.PutAwayForm(request), bearers.put_away, bearer, title=str(bearer))


@game_view("tags", Role.PLAYER)
def add_marks(request: Request, ref: str) -> HttpResponse:
    bearer = OWNERSHIP.find(request.viewer, Bearer, ref)
    title = f"Tags and statuses for {bearer}"
    return submit(request, forms.MarksForm(request), marks.add_marks, bearer, title=title, button="Add")


@game_view("tags", Role.PLAYER)
def edit_tag(request: Request, ref: str) -> HttpResponse:
    tag = OWNERSHIP.find(request.viewer, Tag, ref)
    context = {"template": "side_games/tags/edit.html", "title": tag.name, "remove": "tags_remove_tag"}
    return submit(request, forms.TagForm(request, tag), marks.edit_tag, tag, **context)


@game_view("tags", Role.PLAYER)
def edit_status(request: Request, ref: str) -> HttpResponse:
    status = OWNERSHIP.find(request.viewer, Status, ref)
    form = forms.StatusForm(request, status)
    template = "side_games/tags/status.html"
    return submit(request, form, marks.set_status, status, template=template, title=str(status), row=status)


@game_view("tags", Role.PLAYER, WRITE)
def nudge_status(request: Request, ref: str) -> HttpResponse:
    status = OWNERSHIP.find(request.viewer, Status, ref)
    return submit(request, forms.NudgeForm(request), marks.nudge_status, status, title=str(status))


@game_view("tags", Role.GM)
def new_limit(request: Request, ref: str) -> HttpResponse:
    bearer = find(request.viewer, Bearer, ref)
    return submit(
        request, forms.NewLimitForm(request), bearers.add_limit, bearer, title=f"A Limit for {bearer}"
    )


@game_view("tags", Role.GM)
def edit_limit(request: Request, ref: str) -> HttpResponse:
    limit = find(request.viewer, Limit, ref)
    context = {"template": "side_games/tags/edit.html", "title": "Limit", "remove": "tags_remove_limit"}
    return submit(request, forms.LimitForm(request, limit), bearers.edit_limit, limit, **context)
