from django.http import Http404, HttpResponse

from campaigns.access import find
from campaigns.forms.base import DeltaForm
from campaigns.models import Role
from campaigns.web.guard import READ, WRITE, Request, campaign_view
from campaigns.web.pages import page
from campaigns.web.submit import submit, tap
from catalogue.queries import book_of
from catalogue.rules.actions import ATTRIBUTES, TRACKS
from princesses import queries
from princesses.forms import sheet as forms
from princesses.models import Harm
from princesses.moves import sheet as moves
from princesses.moves import tracks
from princesses.queries import own_princess


@campaign_view(Role.WATCHER, READ)
def princesses(request: Request) -> HttpResponse:
    return page(request, "princesses/list.html", cards=queries.cards(request.viewer))


@campaign_view(Role.WATCHER, READ)
def princess(request: Request, ref: str) -> HttpResponse:
    for card in queries.cards(request.viewer, ref=ref):
        notes = forms.NotesForm(request, card.princess)
        return page(request, "princesses/sheet.html", card=card, princess=card.princess, notes_form=notes)
    raise Http404


@campaign_view(Role.PLAYER)
def edit_princess(request: Request, ref: str) -> HttpResponse:
    princess = own_princess(request.viewer, ref)
    form = forms.PrincessForm(request, princess)
    return submit(request, form, moves.edit_princess, princess, title=f"Edit {princess.name}")


@campaign_view(Role.PLAYER, WRITE)
def save_notes(request: Request, ref: str) -> HttpResponse:
    princess = own_princess(request.viewer, ref)
    return submit(request, forms.NotesForm(request, princess), moves.edit_princess, princess, title="Notes")


@campaign_view(Role.GM)
def hand_over(request: Request, ref: str) -> HttpResponse:
    princess = own_princess(request.viewer, ref)
    form = forms.HolderForm(request, princess)
    return submit(request, form, moves.hand_over, princess, title=f"Who holds {princess.name}?")


@campaign_view(Role.PLAYER, WRITE)
def nudge_track(request: Request, ref: str, track: str) -> HttpResponse:
    if track not in ("stress", "spark", *TRACKS):
        raise Http404
    princess = own_princess(request.viewer, ref)
    return submit(request, DeltaForm(request), tracks.nudge_track, princess, track, title=track.capitalize())


@campaign_view(Role.PLAYER)
def take_harm(request: Request, ref: str) -> HttpResponse:
    princess = own_princess(request.viewer, ref)
    title = f"{princess.name} takes Harm"
    return submit(request, forms.HarmForm(request), tracks.take_harm, princess, title=title, button="Mark it")


@campaign_view(Role.PLAYER, WRITE)
def clear_harm(request: Request, ref: str) -> HttpResponse:
    return tap(request, tracks.clear_harm, find(request.viewer, Harm, ref))


@campaign_view(Role.PLAYER)
def advance(request: Request, ref: str, track: str) -> HttpResponse:
    princess = own_princess(request.viewer, ref)
    if track in ATTRIBUTES:
        form = forms.RaiseActionForm(request, track)
        return submit(
            request, form, moves.raise_action, princess, title="Raise an Action", button="Add the dot"
        )
    if track != "heart":
        raise Http404
    picker = forms.PickRuleForm(request, queries.abilities_open_to(princess))
    return submit(request, picker, moves.learn_ability, princess, title="A new ability", button="Learn it")


@campaign_view(Role.PLAYER)
def take_scar(request: Request, ref: str) -> HttpResponse:
    princess = own_princess(request.viewer, ref)
    form = forms.PickRuleForm(request, book_of(princess.campaign).of("scar"))
    return submit(request, form, moves.take_scar, princess, title="A heart scar", button="Take it")
