from django.http import HttpResponse
from django.shortcuts import get_object_or_404

from campaigns.access import find
from campaigns.forms.base import offer_rows
from campaigns.models import Role
from campaigns.web.guard import WRITE, Request
from campaigns.web.submit import submit, tap
from side_games.guard import game_view
from side_games.realm.difficulty import forms
from side_games.realm.difficulty.moves import choices, overrides
from side_games.realm.difficulty.queries import troubles
from side_games.realm.models import Affliction, Dilemma, Hex, Omen, Realm, Settlement
from side_games.realm.queries.atlas import Atlas
from side_games.realm.queries.ownership import RULERS, hide_from_outsiders


@game_view("realm", Role.PLAYER, WRITE)
def decide(request: Request, ref: str) -> HttpResponse:
    dilemma = get_object_or_404(Dilemma, campaign=request.viewer.campaign, ref=ref)
    hide_from_outsiders(request.viewer, dilemma.realm)
    return submit(request, forms.DecisionForm(request), choices.decide, dilemma, title="Decide")


@game_view("realm", Role.PLAYER)
def boost(request: Request, ref: str) -> HttpResponse:
    realm = RULERS.find(request.viewer, Realm, ref)
    atlas = Atlas(request.viewer.campaign)
    form = forms.BoostForm(request, initial={"boost": troubles.boost_of(atlas, realm)})
    return submit(request, form, choices.set_boost, realm, title="Boost every Difficulty check")


@game_view("realm", Role.PLAYER)
def end_rebellion(request: Request, ref: str) -> HttpResponse:
    realm = RULERS.find(request.viewer, Realm, ref)
    atlas = Atlas(request.viewer.campaign)
    form = forms.PeaceForm(request)
    offer_rows(form, "settlement", troubles.rebels(atlas, realm))
    intro = "A Stability check against 10, once a turn."
    return submit(
        request, form, choices.end_rebellion, realm, title="End a rebellion", intro=intro, button="Roll"
    )


@game_view("realm", Role.PLAYER, WRITE)
def give_up_lair(request: Request, ref: str, place: str) -> HttpResponse:
    realm = RULERS.find(request.viewer, Realm, ref)
    return tap(request, choices.give_up_lair, realm, find(request.viewer, Hex, place))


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
    realm = find(request.viewer, Realm, ref)
    form = forms.OutcomeForm(request)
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
