"""The buttons and dialogs of Free Time that have no roll."""

from django.http import HttpResponse

from campaigns.access import find
from campaigns.forms.base import DeltaForm
from campaigns.models import Role
from campaigns.web.guard import WRITE, Request, campaign_view
from campaigns.web.submit import submit, tap_view
from catalogue.queries import book_of
from kingdoms.models import Kingdom
from kingdoms.rules.subjects import FED_UP, replacement_cost
from play.free_time.forms import chores as forms
from play.free_time.moves import activities as moves
from play.free_time.moves import budget, care, discussions
from play.models import Discussion
from princesses.forms.sheet import PickRuleForm
from princesses.models import Princess
from princesses.queries import own_princess

buy_action = tap_view(Role.PLAYER, Princess, moves.buy_action)
sit_out = tap_view(Role.PLAYER, Princess, budget.sit_out)
make_up_for_absence = tap_view(Role.GM, Princess, budget.make_up_for_absence)
reveal = tap_view(Role.PLAYER, Discussion, discussions.reveal)


@campaign_view(Role.PLAYER)
def train(request: Request, ref: str) -> HttpResponse:
    princess = own_princess(request.viewer, ref)
    form = forms.TrainForm(request)
    return submit(request, form, moves.train, princess, title=f"{princess.name} trains", button="Train")


@campaign_view(Role.PLAYER)
def take_a_break(request: Request, ref: str) -> HttpResponse:
    princess = own_princess(request.viewer, ref)
    form = forms.ChoreForm(request)
    return submit(request, form, care.take_a_break, princess, title="Take A Break", button="Spend an action")


@campaign_view(Role.PLAYER)
def tend_shields(request: Request, ref: str) -> HttpResponse:
    princess = own_princess(request.viewer, ref)
    form = forms.ChoreForm(request)
    return submit(request, form, care.tend_shields, princess, title="Shield upkeep", button="Spend an action")


@campaign_view(Role.GM, WRITE)
def grant_actions(request: Request, ref: str) -> HttpResponse:
    princess = own_princess(request.viewer, ref)
    return submit(request, DeltaForm(request), budget.grant_actions, princess, title="Free Time actions")


@campaign_view(Role.PLAYER)
def give_action(request: Request, ref: str) -> HttpResponse:
    princess = own_princess(request.viewer, ref)
    form = forms.GiftForm(request, princess)
    return submit(request, form, budget.give_action, princess, title="Hand out an action", button="Give")


@campaign_view(Role.PLAYER)
def choose_obsession(request: Request, ref: str) -> HttpResponse:
    princess = own_princess(request.viewer, ref)
    form = PickRuleForm(request, book_of(princess.campaign).of("obsession"))
    return submit(request, form, moves.choose_obsession, princess, title="An obsession", button="Take it")


@campaign_view(Role.PLAYER)
def nurse_subjects(request: Request, ref: str) -> HttpResponse:
    princess = own_princess(request.viewer, ref)
    hurt = princess.kingdom.subjects.filter(harm__gt=0, harm__lt=FED_UP)
    intro = "They heal one more level of Harm." if hurt else "No subject group is hurt."
    form = forms.SubjectGroupForm(request, hurt)
    return submit(
        request, form, care.nurse_subjects, princess, title="Nurse subjects", intro=intro, button="Nurse"
    )


@campaign_view(Role.PLAYER)
def petition(request: Request, ref: str) -> HttpResponse:
    princess = own_princess(request.viewer, ref)
    lost = princess.kingdom.subjects.filter(harm=FED_UP)
    cost = replacement_cost(princess.kingdom.tier)
    return submit(
        request,
        forms.SubjectGroupForm(request, lost),
        care.petition_for_subjects,
        princess,
        title="Replace subjects",
        intro=f"It costs an action and {cost.total} Treasure." if lost else "No subject group has left.",
        button="Petition",
    )


@campaign_view(Role.PLAYER)
def replace_weapon(request: Request, ref: str) -> HttpResponse:
    princess = own_princess(request.viewer, ref)
    form = forms.WeaponForm(request)
    return submit(request, form, care.replace_weapon, princess, title="Replace her weapon", button="Replace")


@campaign_view(Role.PLAYER)
def something_else(request: Request, ref: str) -> HttpResponse:
    princess = own_princess(request.viewer, ref)
    form = forms.SomethingElseForm(request)
    return submit(
        request, form, moves.do_something_else, princess, title="Something else", button="Spend an action"
    )


@campaign_view(Role.PLAYER, WRITE)
def start_discussion(request: Request, ref: str) -> HttpResponse:
    kingdom = find(request.viewer, Kingdom, ref)
    return submit(
        request, forms.PromptForm(request), discussions.start_discussion, kingdom, title="A discussion"
    )


@campaign_view(Role.PLAYER)
def change_prompt(request: Request, ref: str) -> HttpResponse:
    discussion = find(request.viewer, Discussion, ref)
    form = forms.PromptForm(request)
    return submit(
        request, form, discussions.change_prompt, discussion, title="Another subject", button="Talk"
    )


@campaign_view(Role.PLAYER, WRITE)
def reflect(request: Request, ref: str) -> HttpResponse:
    princess = own_princess(request.viewer, ref)
    return submit(request, forms.TrackForm(request), discussions.reflect, princess, title="Winding Down")
