from django.http import HttpResponse

from campaigns.access import find
from campaigns.forms.base import DeltaForm
from campaigns.models import Role
from campaigns.web.guard import READ, WRITE, Request, campaign_view
from campaigns.web.pages import page
from campaigns.web.submit import submit
from factions import moves
from factions.forms import MeetFactionForm
from factions.models import Relation
from kingdoms.models import Kingdom
from kingdoms.queries import choose_kingdom


@campaign_view(Role.WATCHER, READ)
def board(request: Request, ref: str = "") -> HttpResponse:
    kingdoms, shown = choose_kingdom(request.viewer, ref)
    return page(request, "factions/board.html", kingdoms=kingdoms, kingdom=shown)


@campaign_view(Role.GM)
def meet_faction(request: Request, ref: str) -> HttpResponse:
    kingdom = find(request.viewer, Kingdom, ref)
    form = MeetFactionForm(request, kingdom)
    return submit(request, form, moves.meet_faction, kingdom, title="Add a faction", button="Add")


@campaign_view(Role.GM, WRITE)
def nudge_relations(request: Request, ref: str) -> HttpResponse:
    relation = find(request.viewer, Relation, ref)
    return submit(request, DeltaForm(request), moves.nudge_relations, relation, title="Relations")
