from django.http import HttpResponse

from campaigns.forms.base import DeltaForm
from campaigns.models import Role
from campaigns.web.guard import WRITE, Request, campaign_view
from campaigns.web.submit import submit, tap, tap_view
from catalogue.queries import book_of
from play.forms.free_time import TrackForm
from play.models import Affair
from play.moves import discussions
from play.moves import free_time as moves
from princesses.forms.sheet import PickRuleForm
from princesses.queries import own_princess


@campaign_view(Role.PLAYER)
def train(request: Request, ref: str) -> HttpResponse:
    princess = own_princess(request.viewer, ref)
    return submit(
        request, TrackForm(request), moves.train, princess, title=f"{princess.name} trains", button="Train"
    )


@campaign_view(Role.PLAYER, WRITE)
def buy_action(request: Request, ref: str) -> HttpResponse:
    return tap(request, moves.buy_action, own_princess(request.viewer, ref))


@campaign_view(Role.GM, WRITE)
def grant_actions(request: Request, ref: str) -> HttpResponse:
    princess = own_princess(request.viewer, ref)
    return submit(request, DeltaForm(request), moves.grant_actions, princess, title="Free Time actions")


@campaign_view(Role.PLAYER)
def choose_obsession(request: Request, ref: str) -> HttpResponse:
    princess = own_princess(request.viewer, ref)
    form = PickRuleForm(request, book_of(princess.campaign).of("obsession"))
    return submit(request, form, moves.choose_obsession, princess, title="An obsession", button="Take it")


@campaign_view(Role.PLAYER, WRITE)
def reflect(request: Request, ref: str) -> HttpResponse:
    return submit(
        request, TrackForm(request), moves.reflect, own_princess(request.viewer, ref), title="Winding Down"
    )


draw_prompt = tap_view(Role.GM, Affair, discussions.draw_prompt)
