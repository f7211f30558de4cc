"""Stealth. A target learns who it was only where the rules say so."""

from catalogue.queries import book_of
from side_games.realm.economics.moves.resolution.home import learn
from side_games.realm.economics.moves.resolution.theatre import Theatre
from side_games.realm.economics.queries import lookups, words
from side_games.realm.economics.queries.lookups import named, parties
from side_games.realm.economics.rules.kinds import MEDDLING
from side_games.realm.models import Edge, Order, Realm, Settlement, SpyNetwork
from side_games.realm.rules.checks import Degree, Result


def _operate(theatre: Theatre, order: Order, site: Settlement | None = None) -> Result:
    council = theatre.council
    realm, other = parties(council, order)
    is_defended = lookups.defends(council, order)
    more = lookups.range_penalty_of(council, order)
    if site:
        more = more.plus(f"The level of {site}", -site.level)
    if networks := lookups.networks_in(council, other, realm):
        base = council.get(Settlement, networks[0].settlement_id)
        more = more.plus(f"Our spies in {base}", base.level // 2)
    edge = -1 if is_defended and order.kind == "heist" else 0
    is_opposed = is_defended or order.kind == "manipulation"
    result = theatre.roll(order, is_opposed, more, edges=(edge, 0))
    announced = words.announcements(council, order)
    for flag in announced:
        council.delete(flag)
    if announced or _is_caught(order, result, is_defended):
        theatre.expose(other, realm, f"We learn who was behind the {order}: {realm}")
        council.tell(realm, f"{other} knows that it was us")
    if not result.succeeded:
        council.tell(realm, f"Our {order} against {other} fails")
    return result


def _is_caught(order: Order, result: Result, is_defended: bool) -> bool:
    is_botched = result.degree is Degree.CRITICAL_FAILURE
    if order.kind == "heist":
        return result.degree is not Degree.CRITICAL_SUCCESS
    if order.kind == "incident":
        return is_botched or not (result.succeeded or order.cover)
    return is_botched and (is_defended or order.kind == "manipulation")


def plant_spies(theatre: Theatre, realm: Realm, order: Order) -> None:
    council = theatre.council
    site = named(theatre.council, Settlement, order.subject)
    if _operate(theatre, order, site).succeeded:
        council.create(SpyNetwork, realm=realm, settlement=site, audience=council.circle(realm))
        council.tell(realm, f"We have a spy network in {site}")


def heist(theatre: Theatre, realm: Realm, order: Order) -> None:
    council = theatre.council
    result = _operate(theatre, order)
    _, other = parties(council, order)
    if result.succeeded:
        learn(theatre, realm, order.rule)
        council.tell(other, f"Thieves have copied {book_of(council.campaign)[order.rule].name}")
        return
    networks = lookups.networks_in(council, other, realm)
    lost = networks if result.degree is Degree.CRITICAL_FAILURE else networks[:1]
    for network in lost:
        council.tell(realm, f"We lose our spy network in {council.get(Settlement, network.settlement_id)}")
        council.delete(network)


def steal(theatre: Theatre, realm: Realm, order: Order) -> None:
    council = theatre.council
    result = _operate(theatre, order)
    _, other = parties(council, order)
    if result.succeeded:
        theatre.seize(other, realm, theatre.d4s(f"Stolen from {other}", result.successes), "Thieves")
    if result.degree is Degree.CRITICAL_SUCCESS:
        turns = council.die(4)
        for stat in ("economy", "stability"):
            council.affect(other, "A daring theft", stat, -1, turns)


def incident(theatre: Theatre, realm: Realm, order: Order) -> None:
    council = theatre.council
    result = _operate(theatre, order)
    _, other = parties(council, order)
    if result.succeeded:
        framed = named(council, Realm, order.subject)
        theatre.expose(other, framed, f"We uncover an operation by {framed}")
        council.tell(realm, f"{other} believes that it has caught spies from {framed}")
        if framed == realm:
            council.create(
                Edge,
                realm=realm,
                name="A staged incident",
                tags="diplomacy intrigue",
                against=other,
                gives_advantage=True,
            )
            council.tell(realm, f"Our next Diplomacy or Intrigue check against {other} has advantage")
    elif order.cover and result.degree is Degree.FAILURE:
        scapegoat = named(council, Realm, order.second)
        theatre.expose(other, scapegoat, f"We learn who was behind the {order}: {scapegoat}")
        council.tell(realm, f"{scapegoat} takes the blame")


def manipulate(theatre: Theatre, realm: Realm, order: Order) -> None:
    council = theatre.council
    result = _operate(theatre, order)
    _, other = parties(council, order)
    chosen = [choice for choice in (order.choice, order.second_choice)[: result.successes] if choice]
    for choice in chosen:
        what, way = choice.split("-")
        council.flag(other, f"meddled-{what}", amount=1 if way == "up" else -1)
        council.tell(realm, f"In the Difficulty phase of {other}: {MEDDLING[choice]}")
