"""Giving and withdrawing orders. Until Defence, nothing here says a word outside the realm's circle."""

from typing import Any

from campaigns.engine.kinds import move_kind
from campaigns.engine.move import Move
from campaigns.engine.refusals import Refused
from campaigns.rules.audience import GMS
from side_games.realm.economics.queries import allowances, hindrances, lookups, words
from side_games.realm.economics.queries.lookups import Hindrance, named
from side_games.realm.economics.rules.kinds import ACTIONS_A_TURN
from side_games.realm.models import Hex, Order, Realm, Settlement
from side_games.realm.models.realm import Phase
from side_games.realm.moves.council import Council


def _council(move: Move, realm: Realm) -> Council:
    """A GM may still change orders while the targets choose their fronts."""
    council = Council(move)
    if move.actor.is_gm:
        council.require_ruler(realm, Phase.ORDERS, Phase.DEFENCE)
    else:
        council.require_ruler(realm, Phase.ORDERS)
    return council


def _target(council: Council, order: Order, ref: str) -> Realm | None:
    if order.kind in ("spy-network", "siege"):
        return council.owner_of(named(council, Settlement, order.subject))
    if order.kind in ("raid", "take-land", "trade-land"):
        return council.move.find(Realm, named(council, Hex, order.subject).owner_id)
    return named(council, Realm, ref) if order.sort.front else None


@move_kind("give_order")
def give_order(move: Move, realm: Realm, kind: str, target: str = "", **terms: Any) -> None:
    council = _council(move, realm)
    circle = council.circle(realm)
    draft = Order(realm=realm, kind=kind, **terms)
    try:
        draft.target = _target(council, draft, target)
        hindrances.check(council, draft)
        allowances.check_beside_the_others(council, realm, draft)
    except Hindrance as hindrance:
        raise Refused(hindrance.message, hindrance.field) from None
    move.require_room(Order)
    move.say(f"{realm} orders: {words.describe(council, draft)}", to=circle)
    spent = lookups.actions_spent(council, realm, draft).total
    if spent > ACTIONS_A_TURN:
        # An overruling is public as a rule, but this one would betray the order.
        move.object_to(f"That would make {spent} actions, and a realm has {ACTIONS_A_TURN}.", to=circle)
    council.create(Order, realm=realm, kind=kind, target=draft.target, audience=circle, **terms)
    if warned := _target_in_defence(council, draft):
        council.tell(warned, f"Coming: {words.warning(council, draft)}")
        # It may have been done before it knew of this.
        move.set(warned, ready_at="")


@move_kind("withdraw_order")
def withdraw_order(move: Move, order: Order) -> None:
    realm = move.get(Realm, order.realm_id)
    council = _council(move, realm)
    move.say(f"{realm} withdraws: {words.describe(council, order)}", to=council.circle(realm))
    if warned := _target_in_defence(council, order):
        council.tell(warned, f"Called off: {words.warning(council, order)}")
    council.delete(order)


def _target_in_defence(council: Council, order: Order) -> Realm | None:
    """Targets have had their warnings by then, so they must hear of each change."""
    if order.target_id and council.world.phase == Phase.DEFENCE:
        return council.get(Realm, order.target_id)
    return None


@move_kind("force_result")
def force_result(move: Move, order: Order, forced: str) -> None:
    move.require_gm()
    council = Council(move)
    move.set(order, forced=forced)
    fate = Order.Forced(forced).label if forced else "The dice decide"
    move.say(f"{council.get(Realm, order.realm_id)}, {words.describe(council, order)}: {fate}", to=GMS)
