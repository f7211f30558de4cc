from django.core.exceptions import PermissionDenied
from django.http import Http404, HttpResponse
from django.shortcuts import get_object_or_404

from campaigns.access import find
from campaigns.forms.base import offer_rows
from campaigns.models import Role
from campaigns.web.guard import WRITE, Request
from campaigns.web.submit import submit, tap
from side_games.guard import game_view
from side_games.realm.difficulty import forms, queries
from side_games.realm.difficulty.moves import choices, overrides
from side_games.realm.models import Affliction, Dilemma, Hex, Omen, Realm, Settlement
from side_games.realm.queries.atlas import Atlas


def _own_realm(request: Request, ref: str) -> tuple[Atlas, Realm]:
    atlas, realm = Atlas(request.viewer.campaign), find(request.viewer, Realm, ref)
    if not atlas.runs(request.viewer, realm):
        raise PermissionDenied(f"Only those who run {realm.name} can do that.")
    return atlas, realm


@game_view("realm", Role.PLAYER, WRITE)
def decide(request: Request, ref: str) -> HttpResponse:
    # Whoever runs the realm now decides, even if she joined after the choice arose.
    campaign = request.viewer.campaign
    dilemma = get_object_or_404(Dilemma, campaign=campaign, ref=ref)
    if not Atlas(campaign).runs(request.viewer, dilemma.realm):
        raise Http404
    return submit(request, forms.DecisionForm(request), choices.decide, dilemma, title="Decide")


@game_view("realm", Role.PLAYER)
def boost(request: Request, ref: str) -> HttpResponse:
    atlas, realm = _own_realm(request, ref)
    form = forms.BoostForm(request, initial={"boost": queries.boost_of(atlas, realm)})
    return submit(request, form, choices.set_boost, realm, title="Boost every Difficulty check")


@game_view("realm", Role.PLAYER)
def end_rebellion(request: Request, ref: str) -> HttpResponse:
    (atlas, realm), form = _own_realm(request, ref), forms.PeaceForm(request)
    offer_rows(form, "settlement", queries.rebels(atlas, realm))
    intro = "A Stability check against 10, once a turn."
    return submit(
        request, form, choices.end_rebellion, realm, title="End a rebellion", intro=intro, button="Roll"
    )


@game_view("realm", Role.PLAYER, WRITE)
def give_up_lair(request: Request, ref: str, place: str) -> HttpResponse:
    return tap(request, choices.give_up_lair, _own_realm(request, ref)[1], find(request.viewer, Hex, place))


@game_view("realm", Role.GM, WRITE)
def rout_monsters(request: Request, ref: str, place: str) -> HttpResponse:
    viewer = request.viewer
    return tap(request, overrides.rout_monsters, find(viewer, Realm, ref), find(viewer, Hex, place))


@game_view("realm", Role.GM, WRITE)
def pacify(request: Request, ref: str, town: str) -> HttpResponse:
    viewer = request.viewer
    return tap(request, overrides.pacify, find(viewer, Realm, ref), find(viewer, Settlement, town))


@game_view("realm", Role.GM)
def foretell(request: Request, ref: str) -> HttpResponse:
    realm = find(request.viewer, Realm, ref)
    form = forms.OmenForm(
        request, initial=Omen.objects.filter(realm=realm).values("outcome", "degree").first()
    )
    intro = "Players learn of it only when it happens. A degree waits for an outcome that has a check."
    return submit(
        request, form, overrides.foretell, realm, title=f"{realm.name}'s next Difficulty", intro=intro
    )


@game_view("realm", Role.GM)
def bring_outcome(request: Request, ref: str) -> HttpResponse:
    realm, form = find(request.viewer, Realm, ref), forms.OutcomeForm(request)
    title = f"Bring an outcome on {realm.name}"
    return submit(request, form, overrides.bring_outcome, realm, title=title, button="Bring it now")


@game_view("realm", Role.GM, WRITE)
def end_trouble(request: Request, ref: str) -> HttpResponse:
    return tap(request, overrides.end_trouble, find(request.viewer, Affliction, ref))


@game_view("realm", Role.GM, WRITE)
def assassin_succeeds(request: Request, ref: str) -> HttpResponse:
    return tap(request, overrides.assassin_succeeds, find(request.viewer, Affliction, ref))


@game_view("realm", Role.GM)
def reword_demand(request: Request, ref: str) -> HttpResponse:
    trouble = find(request.viewer, Affliction, ref)
    form = forms.DemandForm(request, initial={"text": trouble.text, "is_checked": bool(trouble.wants)})
    return submit(request, form, overrides.reword_demand, trouble, title="Reword the demand")
