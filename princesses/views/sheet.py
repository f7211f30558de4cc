from django.http import Http404, HttpResponse
from django.shortcuts import get_object_or_404

from campaigns.access import visible
from campaigns.forms.base import DeltaForm
from campaigns.models import Role
from campaigns.web.guard import READ, WRITE, Request, campaign_view
from campaigns.web.pages import page
from campaigns.web.submit import submit, tap_view
from catalogue.rules.actions import TRACKS
from princesses import queries
from princesses.forms import sheet as forms
from princesses.models import Harm, Princess
from princesses.moves import holding, tracks
from princesses.moves import sheet as moves
from princesses.queries import own_part, own_princess
from princesses.views.pages import ListPage, SheetPage


@campaign_view(Role.WATCHER, READ)
def princesses(request: Request) -> HttpResponse:
    return page(request, "princesses/list.html", listing=ListPage(request))


@campaign_view(Role.WATCHER, READ)
def princess(request: Request, ref: str) -> HttpResponse:
    rows = visible(request.viewer, Princess).select_related("kingdom", "holder")
    princess = get_object_or_404(rows, ref=ref)
    return page(request, "princesses/sheet.html", princess=princess, sheet=SheetPage(request, princess))


@campaign_view(Role.PLAYER)
def edit_princess(request: Request, ref: str) -> HttpResponse:
    princess = own_princess(request.viewer, ref)
    form = forms.PrincessForm(request, princess)
    return submit(request, form, moves.edit_princess, princess, title=f"Edit {princess.name}")


@campaign_view(Role.PLAYER, WRITE)
def save_notes(request: Request, ref: str) -> HttpResponse:
    princess = own_princess(request.viewer, ref)
    return submit(request, forms.NotesForm(request, princess), moves.edit_princess, princess, title="Notes")


@campaign_view(Role.PLAYER, WRITE)
def save_private_notes(request: Request, ref: str) -> HttpResponse:
    princess = own_princess(request.viewer, ref)
    form = forms.PrivateNotesForm(request, queries.private_note(request.viewer, princess))
    return submit(request, form, holding.save_private_notes, princess, title="Private notes")


@campaign_view(Role.PLAYER)
def change_specialty(request: Request, ref: str) -> HttpResponse:
    princess = own_princess(request.viewer, ref)
    intro = "This changes who she is, so agree on a big moment for it with the GM."
    form = forms.SpecialtyForm(request)
    return submit(request, form, moves.change_specialty, princess, title="A new Specialty", intro=intro)


@campaign_view(Role.PLAYER, WRITE)
def nudge_track(request: Request, ref: str, track: str) -> HttpResponse:
    if track not in ("stress", "spark", "healing", *TRACKS):
        raise Http404
    princess = own_princess(request.viewer, ref)
    return submit(request, DeltaForm(request), tracks.nudge_track, princess, track, title=track.capitalize())


@campaign_view(Role.PLAYER)
def take_harm(request: Request, ref: str) -> HttpResponse:
    princess = own_princess(request.viewer, ref)
    title = f"{princess.name} takes Harm"
    return submit(request, forms.HarmForm(request), tracks.take_harm, princess, title=title, button="Mark it")


@campaign_view(Role.PLAYER)
def describe_harm(request: Request, ref: str) -> HttpResponse:
    harm = own_part(request.viewer, Harm, ref)
    form = forms.HarmTextForm(request, harm)
    return submit(request, form, tracks.describe_harm, harm, title=f"Level {harm.level} Harm")


clear_harm = tap_view(Role.PLAYER, Harm, tracks.clear_harm)
taste_new_food = tap_view(Role.PLAYER, Princess, moves.taste_new_food)
