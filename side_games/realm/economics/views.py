from django.http import Http404, HttpResponse
from django.shortcuts import get_object_or_404

from campaigns.access import find
from campaigns.models import Role
from campaigns.web.guard import WRITE, Request
from campaigns.web.submit import submit, tap
from side_games.guard import game_view
from side_games.realm.economics import forms
from side_games.realm.economics.moves import defence, free_actions, orders
from side_games.realm.economics.queries import words
from side_games.realm.economics.rules.kinds import KINDS
from side_games.realm.models import Order, Realm, Resource, Settlement, SpyNetwork
from side_games.realm.models.realm import Phase
from side_games.realm.queries.atlas import Atlas
from side_games.realm.queries.ownership import RULERS, hide_from_outsiders


def _order(request: Request, ref: str) -> Order:
    return get_object_or_404(Order, campaign=request.viewer.campaign, ref=ref)


@game_view("realm", Role.PLAYER)
def give_order(request: Request, ref: str, kind: str) -> HttpResponse:
    if kind not in KINDS:
        raise Http404
    realm = RULERS.find(request.viewer, Realm, ref)
    atlas = Atlas(request.viewer.campaign)
    sort = KINDS[kind]
    form = forms.OrderForm(request, atlas, realm, sort)
    return submit(
        request,
        form,
        orders.give_order,
        realm,
        kind,
        title=sort.label,
        intro=sort.hint,
        button="Give the order",
    )


@game_view("realm", Role.PLAYER, WRITE)
def withdraw_order(request: Request, ref: str) -> HttpResponse:
    order = _order(request, ref)
    hide_from_outsiders(request.viewer, order.realm)
    return tap(request, orders.withdraw_order, order)


@game_view("realm", Role.GM)
def force_result(request: Request, ref: str) -> HttpResponse:
    order = find(request.viewer, Order, ref)
    form = forms.ForceForm(request, initial={"forced": order.forced})
    intro = words.describe(Atlas(request.viewer.campaign), order)
    return submit(request, form, orders.force_result, order, title="Fix the result", intro=intro)


@game_view("realm", Role.PLAYER)
def defend(request: Request, ref: str) -> HttpResponse:
    realm = RULERS.find(request.viewer, Realm, ref)
    atlas = Atlas(request.viewer.campaign)
    return submit(request, forms.DefendForm(request, atlas, realm), defence.defend, realm, title="Defend")


@game_view("realm", Role.PLAYER, WRITE)
def answer_deal(request: Request, ref: str) -> HttpResponse:
    atlas = Atlas(request.viewer.campaign)
    order = _order(request, ref)
    is_proposed = order.sort.is_deal and atlas.world.phase == Phase.DEFENCE
    hide_from_outsiders(request.viewer, order.target if is_proposed else None)
    return submit(request, forms.AnswerForm(request), defence.answer_deal, order, title="Answer the deal")


@game_view("realm", Role.PLAYER)
def move_resource(request: Request, ref: str) -> HttpResponse:
    atlas = Atlas(request.viewer.campaign)
    resource = find(request.viewer, Resource, ref)
    hide_from_outsiders(request.viewer, atlas.owner_of(atlas.get(Settlement, resource.settlement_id)))
    form = forms.ResourceForm(request, atlas)
    return submit(
        request,
        form,
        free_actions.move_resource,
        resource,
        title=f"Move or give {resource}",
        button="Send it",
    )


@game_view("realm", Role.PLAYER, WRITE)
def close_route(request: Request, ref: str, other: str) -> HttpResponse:
    realm = RULERS.find(request.viewer, Realm, ref)
    return tap(request, free_actions.close_route, realm, find(request.viewer, Realm, other))


@game_view("realm", Role.PLAYER, WRITE)
def disband_network(request: Request, ref: str) -> HttpResponse:
    atlas = Atlas(request.viewer.campaign)
    network = get_object_or_404(SpyNetwork, campaign=atlas.campaign, ref=ref, is_discovered=True)
    hide_from_outsiders(request.viewer, atlas.owner_of(network.settlement))
    return tap(request, free_actions.disband_network, network)
