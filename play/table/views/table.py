from functools import partial

from django.http import HttpResponse

from campaigns.models import Role
from campaigns.web.folds import Unfolded
from campaigns.web.guard import READ, WRITE, Request, campaign_view
from campaigns.web.pages import page
from campaigns.web.submit import submit
from kingdoms.queries.kingdoms import choose_kingdom
from play.affairs.queries import host_ref
from play.table import moves
from play.table.forms import ShowForm, TalkForm
from play.table.queries.more_moves import MoreMoves
from play.table.queries.table import Table
from princesses.queries import own_princess


@campaign_view(Role.PLAYER, READ)
def more_moves(request: Request, ref: str) -> HttpResponse:
    princess = own_princess(request.viewer, ref)
    return page(
        request,
        "play/table/more.html",
        title=f"{princess.name} can…",
        princess=princess,
        more=MoreMoves(princess),
    )


@campaign_view(Role.WATCHER, READ)
def table(request: Request, ref: str = "") -> HttpResponse:
    kingdoms, kingdom = choose_kingdom(request.viewer, ref)
    if not ref and len(kingdoms) > 1 and not request.viewer.is_gm:
        kingdoms, kingdom = choose_kingdom(request.viewer, host_ref(request.viewer))
    shown = Table(
        request.viewer,
        kingdom,
        is_the_only_kingdom=len(kingdoms) == 1,
        has_open_folds=bool(Unfolded(request)),
    )
    return page(
        request,
        "play/table/table.html",
        kingdoms=kingdoms,
        kingdom=kingdom,
        table=shown,
        # The template calls it, and only if the box is stale.
        talk_form=partial(TalkForm, request),
    )


@campaign_view(Role.PLAYER, WRITE)
def talk(request: Request) -> HttpResponse:
    return submit(request, TalkForm(request), moves.talk, title="Say or note", button="Send")


@campaign_view(Role.GM)
def choose_to_show(request: Request) -> HttpResponse:
    return submit(request, ShowForm(request), moves.show_chosen, title="Show everyone", button="Show it")
