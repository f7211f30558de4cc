from django.http import Http404, HttpResponse

from campaigns.models import Role
from campaigns.web.guard import Request, campaign_view
from campaigns.web.submit import submit, tap_view
from catalogue.queries import book_of
from catalogue.rules.actions import ATTRIBUTES
from princesses import queries
from princesses.forms import sheet as forms
from princesses.forms.traits import LearnAbilityForm
from princesses.models import Princess
from princesses.moves import advances, retirement, stress_limit
from princesses.queries import own_princess


@campaign_view(Role.PLAYER)
def advance(request: Request, ref: str, track: str) -> HttpResponse:
    princess = own_princess(request.viewer, ref)
    if track in ATTRIBUTES:
        form = forms.RaiseActionForm(request, princess, track)
        return submit(
            request, form, advances.raise_action, princess, title="Raise an Action", button="Add the dot"
        )
    if track != "heart":
        raise Http404
    picker = LearnAbilityForm(request, princess, queries.abilities_open_to(princess))
    return submit(request, picker, advances.learn_ability, princess, title="A new ability", button="Learn it")


@campaign_view(Role.PLAYER)
def place_bonus_dot(request: Request, ref: str, kind: str, entry: str) -> HttpResponse:
    princess = own_princess(request.viewer, ref)
    book = book_of(request.viewer.campaign)
    key = f"{kind}/{entry}"
    if key not in book:
        raise Http404
    boon = book[key]
    form = forms.BonusDotForm(request, princess, boon)
    return submit(request, form, advances.place_bonus_dot, princess, key, title=boon.name, intro=boon.summary)


@campaign_view(Role.PLAYER)
def take_scar(request: Request, ref: str) -> HttpResponse:
    princess = own_princess(request.viewer, ref)
    form = forms.PickRuleForm(request, queries.scars_open_to(princess))
    return submit(request, form, retirement.take_scar, princess, title="A heart scar", button="Take it")


@campaign_view(Role.PLAYER)
def retire(request: Request, ref: str) -> HttpResponse:
    princess = own_princess(request.viewer, ref)
    title = f"{princess.name} retires"
    intro = "Either way, relations with the Scarred Hearts rise by 1."
    form = forms.RetireForm(request)
    return submit(request, form, retirement.retire, princess, title=title, intro=intro, button="Retire her")


reach_stress_limit = tap_view(Role.PLAYER, Princess, stress_limit.reach_stress_limit)
