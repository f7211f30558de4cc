from django.http import Http404, HttpResponse

from campaigns.forms.base import MoveForm
from campaigns.models import Role
from campaigns.web.guard import Request, campaign_view
from campaigns.web.submit import submit, tap_view
from catalogue.queries import book_of
from princesses import queries
from princesses.forms.traits import AbilityForm, AddScarForm, CompanionForm
from princesses.models import Trait
from princesses.moves import traits
from princesses.queries import own_part, own_princess


@campaign_view(Role.PLAYER)
def gain_companion(request: Request, ref: str) -> HttpResponse:
    princess = own_princess(request.viewer, ref)
    form = CompanionForm(request, queries.companions_open_to(princess))
    return submit(request, form, traits.gain_companion, princess, title="A new companion", button="Add")


@campaign_view(Role.PLAYER)
def add_trait(request: Request, ref: str, kind: str) -> HttpResponse:
    princess = own_princess(request.viewer, ref)
    book = book_of(request.viewer.campaign)
    form: MoveForm
    if kind == "ability":
        form = AbilityForm(request, princess, book.of(kind))
    elif kind == "companion":
        form = CompanionForm(request, book.of(kind))
    elif kind == "scar":
        form = AddScarForm(request, queries.scars_open_to(princess))
    else:
        raise Http404
    title = f"Correct {princess.name}'s sheet"
    intro = "This costs nothing and sets nothing off."
    return submit(request, form, traits.add_trait, princess, title=title, intro=intro, button="Add it")


@campaign_view(Role.PLAYER)
def revise_trait(request: Request, ref: str) -> HttpResponse:
    trait = own_part(request.viewer, Trait, ref)
    entry = book_of(request.viewer.campaign)[trait.rule]
    form: MoveForm
    if entry.kind == "companion":
        form = CompanionForm(request, [entry], trait)
    else:
        form = AbilityForm(request, trait.princess, [entry], trait)
    return submit(request, form, traits.revise_trait, trait, title=trait.name or entry.name)


remove_trait = tap_view(Role.PLAYER, Trait, traits.remove_trait)
turn_to_gem = tap_view(Role.PLAYER, Trait, traits.turn_to_gem)
restore_fairy = tap_view(Role.PLAYER, Trait, traits.restore_fairy)
