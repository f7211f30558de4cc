"""Giving and withdrawing orders. Nothing here says a word outside the realm's circle."""

from typing import Any

from campaigns.engine.kinds import move_kind
from campaigns.engine.move import Move
from campaigns.engine.refusals import Refused
from campaigns.rules.audience import GMS
from side_games.realm.economics.queries import hindrances, lookups, words
from side_games.realm.economics.queries.hindrances import need
from side_games.realm.economics.queries.lookups import Hindrance, named
from side_games.realm.economics.rules.kinds import ACTIONS_A_TURN
from side_games.realm.economics.rules.sums import army_strength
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


def _check_beside_the_others(council: Council, realm: Realm, order: Order) -> None:
    given = lookups.orders_of(council, realm)
    same = [each for each in given if each.kind == order.kind]
    if order.kind == "taxation":
        need(len(same) < 2, "A realm can be taxed twice in a turn, and no more.")
    elif order.sort.is_deal or order.kind in ("avoid-stagnation", "discovery", "found", "spy-network"):
        terms = {(each.target_id, each.subject, each.rule) for each in same}
        need((order.target_id, order.subject, order.rule) not in terms, "That order is already given.")
    if order.resource:
        need(all(each.resource != order.resource for each in given), "Another order spends that.", "resource")
    if order.cover == Order.Cover.REACTION:
        is_free = lookups.has_reaction(council, realm) and not lookups.stance_of(council, realm)
        need(is_free, "Our reaction is already spent.", "cover")
    if order.is_hired:
        hired = len(council.flags(realm, "mercenaries"))
        need(
            sum(each.is_hired for each in given) < hired, "No mercenaries are waiting for orders.", "is_hired"
        )
    elif order.sort.front == "military":
        armies = max(lookups.armies_ordered(council, realm) + 1, lookups.fewest_armies(council, realm))
        strength = army_strength(council.modifier(realm, "stability"), armies).total
        need(
            strength >= 1,
            f"An army needs a Stability modifier of +1, and with {armies} it would be {strength}.",
        )
    # Taxes come in before anything is paid for.
    taxations = sum(each.kind == "taxation" for each in given)
    funds = realm.funding + lookups.taxes(council, realm).total * taxations
    funds = max(0, funds - sum(hindrances.price(council, each).total for each in given))
    cost = hindrances.price(council, order).total
    need(cost <= funds, f"That costs {cost} Funding, and after our other orders we would have {funds}.")


@move_kind("give_order")
def give_order(move: Move, realm: Realm, kind: str, target: str = "", **terms: Any) -> None:
    council = _council(move, realm)
    circle = council.circle(realm)
    draft = Order(realm=realm, kind=kind, **terms)
    try:
        draft.target = _target(council, draft, target)
        hindrances.check(council, draft)
        _check_beside_the_others(council, realm, draft)
    except Hindrance as hindrance:
        raise Refused(hindrance.message, hindrance.field) from None
    move.require_room(Order)
    move.say(f"{realm} orders: {words.describe(council, draft)}", to=circle)
    spent = lookups.actions_spent(council, realm, draft).total
    if spent > ACTIONS_A_TURN:
        # An overruling is public as a rule, but this one would betray the order.
        move.object_to(f"That would make {spent} actions, and a realm has {ACTIONS_A_TURN}.", to=circle)
    council.create(Order, realm=realm, kind=kind, target=draft.target, audience=circle, **terms)
    _refresh_target(council, draft)


@move_kind("withdraw_order")
def withdraw_order(move: Move, order: Order) -> None:
    realm = move.get(Realm, order.realm_id)
    council = _council(move, realm)
    move.say(f"{realm} withdraws: {words.describe(council, order)}", to=council.circle(realm))
    _refresh_target(council, order)
    council.delete(order)


def _refresh_target(council: Council, order: Order) -> None:
    if order.target_id and council.world.phase == Phase.DEFENCE:
        council.move.announce(Order.topic, council.circle(council.get(Realm, order.target_id)))


@move_kind("force_result")
def force_result(move: Move, order: Order, forced: str) -> None:
    move.require_gm()
    council = Council(move)
    move.set(order, forced=forced)
    fate = Order.Forced(forced).label if forced else "The dice decide"
    move.say(f"{council.get(Realm, order.realm_id)}, {words.describe(council, order)}: {fate}", to=GMS)
