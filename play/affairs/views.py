from django.http import Http404, HttpResponse

from campaigns.access import find, visible
from campaigns.models import Role
from campaigns.web.guard import READ, Request, campaign_view
from campaigns.web.pages import page
from campaigns.web.submit import submit, tap_view
from kingdoms.models import Kingdom
from kingdoms.queries.kingdoms import kingdoms
from play.forms import affairs as forms
from play.forms.aftermath import EndAffairForm
from play.models import Affair, Prop
from play.moves import affairs as moves
from play.moves import preparing, stage
from play.queries import affairs as queries
from play.queries.advancement import sitting_of

apply_stage = tap_view(Role.GM, Kingdom, stage.apply_stage)
reveal_affair = tap_view(Role.GM, Affair, preparing.reveal_affair)
discard_affair = tap_view(Role.GM, Affair, preparing.discard_affair)
reveal_prop = tap_view(Role.GM, Prop, preparing.reveal_prop)
remove_prop = tap_view(Role.GM, Prop, preparing.remove_prop)


@campaign_view(Role.GM)
def roll_stage(request: Request, ref: str) -> HttpResponse:
    kingdom = find(request.viewer, Kingdom, ref)
    return submit(
        request,
        forms.DiceForm(request),
        stage.roll_stage,
        kingdom,
        title="Chaos Sets The Stage",
        button="Roll",
    )


@campaign_view(Role.PLAYER)
def reroll_stage(request: Request, ref: str) -> HttpResponse:
    kingdom = find(request.viewer, Kingdom, ref)
    dice = sitting_of(kingdom).stage_dice
    form = forms.RerollForm(request, dice, several=True)
    if kingdom.shield < kingdom.land:
        form.initial["places"] = [place for place, face in enumerate(dice) if face == 6]
    return submit(request, form, stage.reroll_stage, kingdom, title="The shields' reroll", button="Reroll")


@campaign_view(Role.WATCHER, READ)
def affairs(request: Request) -> HttpResponse:
    viewer = request.viewer
    props = list(visible(viewer, Prop).filter(affair__step="prepared"))
    ready = [
        (affair, [prop for prop in props if prop.affair_id == affair.pk])
        for affair in queries.prepared(viewer)
    ]
    return page(request, "play/affairs.html", affairs=ready, kingdoms=kingdoms(viewer))


@campaign_view(Role.GM)
def prepare_affair(request: Request, ref: str) -> HttpResponse:
    kingdom = find(request.viewer, Kingdom, ref)
    return submit(
        request, forms.PrepareForm(request), preparing.prepare_affair, kingdom, title="Prepare an affair"
    )


@campaign_view(Role.GM)
def edit_affair(request: Request, ref: str) -> HttpResponse:
    affair = find(request.viewer, Affair, ref)
    return submit(
        request, forms.AffairForm(request, affair), preparing.edit_affair, affair, title=affair.name
    )


@campaign_view(Role.GM)
def add_prop(request: Request, ref: str, kind: str) -> HttpResponse:
    if kind not in Prop.Kind.values:
        raise Http404
    affair = find(request.viewer, Affair, ref)
    return submit(
        request,
        forms.PropForm(request, kind),
        preparing.add_prop,
        affair,
        kind,
        title=f"A hidden {kind}",
        button="Add",
    )


@campaign_view(Role.GM)
def begin_affair(request: Request, ref: str) -> HttpResponse:
    kingdom = find(request.viewer, Kingdom, ref)
    form = forms.BeginAffairForm(request, kingdom)
    return submit(request, form, moves.begin_affair, kingdom, title="Begin an affair", button="Begin")


@campaign_view(Role.GM)
def begin_prepared(request: Request, ref: str) -> HttpResponse:
    affair = find(request.viewer, Affair, ref)
    form = forms.PartyForm(request, affair.kingdom)
    return submit(request, form, moves.begin_prepared, affair, title=affair.name, button="Begin")


@campaign_view(Role.PLAYER)
def join_affair(request: Request, ref: str) -> HttpResponse:
    affair = find(request.viewer, Affair, ref)
    return submit(
        request, forms.JoinForm(request, affair), moves.join_affair, affair, title=affair.name, button="Join"
    )


@campaign_view(Role.PLAYER)
def reroll_engagement(request: Request, ref: str) -> HttpResponse:
    affair = find(request.viewer, Affair, ref)
    form = forms.RerollForm(request, affair.engagement.faces if affair.engagement else [], several=False)
    return submit(request, form, moves.reroll_engagement, affair, title="Reroll one die", button="Reroll")


@campaign_view(Role.PLAYER)
def pick_up_treasure(request: Request, ref: str) -> HttpResponse:
    affair = find(request.viewer, Affair, ref)
    return submit(
        request,
        forms.TreasureForm(request),
        moves.pick_up_treasure,
        affair,
        title="Pick up Treasure",
        button="Take it",
    )


@campaign_view(Role.GM)
def end_affair(request: Request, ref: str) -> HttpResponse:
    affair = find(request.viewer, Affair, ref)
    return submit(
        request,
        EndAffairForm(request, affair),
        moves.end_affair,
        affair,
        title="End the affair",
        button="End it",
    )
