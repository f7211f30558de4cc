"""Random, legal choices for one realm while orders are given or defences chosen."""

from typing import Any

from pw_site.demo.table import DemoTable
from side_games.realm.economics.moves import defence, free_actions, orders
from side_games.realm.economics.queries import choices, lookups
from side_games.realm.economics.rules.kinds import ACTIONS_A_TURN, KINDS, Kind
from side_games.realm.models import Bond, Order, Realm
from side_games.realm.models.realm import Phase
from side_games.realm.queries.atlas import Atlas

TOWNS = (
    "Bellwick",
    "Candlemere",
    "Dewford",
    "Foxglove",
    "Honeybridge",
    "Larkspur",
    "Pennywell",
    "Thimbleton",
)
TRIES = 8


def choose(table: DemoTable, realm: Realm) -> None:
    atlas = Atlas(table.campaign)
    realm = atlas.get(Realm, realm.pk)
    if atlas.world.phase == Phase.ORDERS:
        _give_orders(table, atlas, realm)
        _tidy(table, atlas, realm)
    elif atlas.world.phase == Phase.DEFENCE:
        _defend(table, atlas, realm)


def _terms(table: DemoTable, atlas: Atlas, realm: Realm, kind: Kind) -> dict[str, Any] | None:
    rng = table.rng
    asked = choices.questions(atlas, realm, kind.name)
    if not choices.can_answer(asked):
        return None
    is_thorough = rng.random() < 0.5
    terms: dict[str, Any] = {
        each.field: rng.choice(each.options)[0]
        for each in asked
        if each.options and (is_thorough or not each.blank)
    }
    if kind.name == "found":
        terms["name"] = rng.choice(TOWNS)
    if kind.name in ("improve", "mercenaries"):
        terms["amount"] = rng.choice((1, 1, 2))
    if kind.rolls:
        terms["boost"] = rng.choice((0, 0, 0, 1))
    if kind.front == "military":
        terms["is_hired"] = bool(atlas.flags(realm, "mercenaries")) and is_thorough
    return terms


def _give_orders(table: DemoTable, atlas: Atlas, realm: Realm) -> None:
    # Most turns start with taxes, or the realm could pay for little else.
    kinds = [KINDS["taxation"]] if table.rng.random() < 0.6 else []
    kinds += table.rng.sample(list(KINDS.values()), len(KINDS))
    tries = 0
    given = 0
    for kind in kinds:
        terms = _terms(table, atlas, realm, kind)
        if terms is None:
            continue
        tries += 1
        if table.attempt(orders.give_order, realm, kind.name, **terms):
            given += 1
        if tries == TRIES or given == ACTIONS_A_TURN:
            return


def _tidy(table: DemoTable, atlas: Atlas, realm: Realm) -> None:
    rng = table.rng
    for network in lookups.networks_in(atlas, realm):
        if network.is_discovered:
            table.attempt(free_actions.disband_network, network)
    for other in atlas.partners(realm, Bond.Kind.TRADE):
        if rng.random() < 0.05:
            table.attempt(free_actions.close_route, realm, other)
    for resource in lookups.resources_of(atlas, realm):
        if rng.random() < 0.2 and (spaces := atlas.spaces(rng.choice(atlas.realms))):
            table.attempt(free_actions.move_resource, resource, rng.choice(spaces))


def _defend(table: DemoTable, atlas: Atlas, realm: Realm) -> None:
    rng = table.rng
    coming = lookups.orders_against(atlas, realm)
    fronts = [front for front in sorted({order.sort.front for order in coming}) if rng.random() < 0.7]
    if fronts:
        armies = lookups.fewest_armies(atlas, realm)
        if rng.random() < 0.1:
            armies += 1
        table.attempt(defence.defend, realm, fronts, armies, rng.choice((0, 0, 0, 1)))
    # References are random, so a seed repeats itself only if they are answered in the order given.
    for order in sorted(coming, key=lambda each: each.pk):
        if order.sort.is_deal:
            answers = [Order.Answer.ACCEPTED] * 3 + [Order.Answer.DECLINED]
            if order.kind == "marriage":
                answers.append(Order.Answer.DOWRY)
            table.attempt(defence.answer_deal, order, rng.choice(answers).value)
