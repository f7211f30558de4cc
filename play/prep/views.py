from django.http import Http404, HttpResponse

from campaigns.access import find
from campaigns.models import Role
from campaigns.web.guard import READ, Request, campaign_view
from campaigns.web.pages import page
from campaigns.web.submit import nudge_view, submit, tap_view
from kingdoms.models import Kingdom
from play.models import Affair, PlannedScene, Prop, ScenePart, Secret
from play.prep import forms, leftovers, moves, running, scenes
from play.prep.pages import AffairPage
from play.prep.queries import Prep
from play.prep.scene_form import PlannedSceneForm

reveal_affair = tap_view(Role.GM, Affair, moves.reveal_affair)
discard_affair = tap_view(Role.GM, Affair, moves.discard_affair)
reveal_prop = tap_view(Role.GM, Prop, moves.reveal_prop)
remove_prop = tap_view(Role.GM, Prop, moves.remove_prop)
discard_open_affair = tap_view(Role.GM, Affair, moves.discard_open_affair)
dismiss_leftovers = tap_view(Role.GM, Affair, leftovers.dismiss_leftovers)
reorder_scene = nudge_view(Role.GM, PlannedScene, scenes.reorder_scene)
remove_planned_scene = tap_view(Role.GM, PlannedScene, scenes.remove_planned_scene)
remove_secret = tap_view(Role.GM, Secret, scenes.remove_secret)
start_planned_scene = tap_view(Role.GM, PlannedScene, running.start_planned_scene)
face_cast = tap_view(Role.GM, ScenePart, running.face_cast)
tell_secret = tap_view(Role.GM, Secret, running.tell_secret)


@campaign_view(Role.WATCHER, READ)
def affairs(request: Request) -> HttpResponse:
    return page(request, "play/prep/affairs.html", prep=Prep(request.viewer))


@campaign_view(Role.GM)
def prepare_affair(request: Request, ref: str) -> HttpResponse:
    kingdom = find(request.viewer, Kingdom, ref)
    return submit(
        request, forms.PrepareForm(request), moves.prepare_affair, kingdom, title="Prepare an affair"
    )


@campaign_view(Role.GM)
def edit_affair(request: Request, ref: str) -> HttpResponse:
    affair = find(request.viewer, Affair, ref)
    return submit(request, forms.AffairForm(request, affair), moves.edit_affair, affair, title=affair.name)


@campaign_view(Role.GM)
def add_prop(request: Request, ref: str, kind: str) -> HttpResponse:
    if kind not in Prop.Kind.values:
        raise Http404
    affair = find(request.viewer, Affair, ref)
    return submit(
        request,
        forms.PropForm(request, kind),
        moves.add_prop,
        affair,
        kind,
        title=f"A hidden {kind}",
        button="Add",
    )


@campaign_view(Role.GM)
def edit_prop(request: Request, ref: str) -> HttpResponse:
    prop = find(request.viewer, Prop, ref)
    if prop.clock_id or prop.kind == Prop.Kind.CLOCK:
        raise Http404
    return submit(request, forms.EditPropForm(request, prop), moves.edit_prop, prop, title=prop.name)


@campaign_view(Role.GM)
def start_preparing(request: Request, ref: str) -> HttpResponse:
    kingdom = find(request.viewer, Kingdom, ref)
    form = forms.PrepareForm(request)
    return submit(
        request, form, moves.start_preparing, kingdom, title="Prepare an affair", button="Prepare it"
    )


@campaign_view(Role.GM, READ)
def prepare(request: Request, ref: str) -> HttpResponse:
    affair = find(request.viewer, Affair, ref)
    return page(request, "play/prep/affair.html", affair=affair, prep=AffairPage(request.viewer, affair))


@campaign_view(Role.GM)
def plan_scene(request: Request, ref: str) -> HttpResponse:
    affair = find(request.viewer, Affair, ref)
    return submit(
        request,
        PlannedSceneForm(request, PlannedScene(affair=affair)),
        scenes.plan_scene,
        affair,
        template="play/prep/scene_form.html",
        title="A new scene",
        button="Add the scene",
    )


@campaign_view(Role.GM)
def edit_planned_scene(request: Request, ref: str) -> HttpResponse:
    scene = find(request.viewer, PlannedScene, ref)
    return submit(
        request,
        PlannedSceneForm(request, scene),
        scenes.edit_planned_scene,
        scene,
        template="play/prep/scene_form.html",
        title=scene.name,
    )


@campaign_view(Role.GM)
def add_scene_clock(request: Request, ref: str) -> HttpResponse:
    scene = find(request.viewer, PlannedScene, ref)
    form = forms.SceneClockForm(request)
    return submit(
        request, form, scenes.add_scene_clock, scene, title=f"A clock for {scene.name}", button="Add"
    )


@campaign_view(Role.GM)
def edit_scene_clock(request: Request, ref: str) -> HttpResponse:
    part = find(request.viewer, ScenePart, ref)
    if part.prop is None or part.prop.clock is None:
        raise Http404
    return submit(
        request,
        forms.SceneClockForm(request, part),
        scenes.edit_scene_clock,
        part,
        template="play/prep/clock_form.html",
        title=part.prop.clock.name,
        prop=part.prop,
    )


@campaign_view(Role.GM)
def add_secret(request: Request, ref: str) -> HttpResponse:
    affair = find(request.viewer, Affair, ref)
    form = forms.SecretForm(request)
    return submit(request, form, scenes.add_secret, affair, title="A secret to discover", button="Add")


@campaign_view(Role.GM)
def edit_secret(request: Request, ref: str) -> HttpResponse:
    secret = find(request.viewer, Secret, ref)
    form = forms.EditSecretForm(request, secret)
    return submit(request, form, scenes.edit_secret, secret, title="A secret to discover")


@campaign_view(Role.GM)
def carry_on(request: Request, ref: str) -> HttpResponse:
    affair = find(request.viewer, Affair, ref)
    return submit(
        request,
        forms.CarryOnForm(request, affair),
        leftovers.carry_on,
        affair,
        title=f"Left over from {affair.name}",
        intro="A scene takes its cast, clocks and handouts with it.",
        button="Carry on",
    )
