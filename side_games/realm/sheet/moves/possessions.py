"""The GM's last word on the lists of a sheet."""

from typing import Any

from campaigns.engine.edits import Edits, revise
from campaigns.engine.kinds import move_kind
from campaigns.engine.move import Move
from campaigns.engine.refusals import Refused
from campaigns.rules import audience
from catalogue.queries import book_of
from side_games.realm.models import Bond, Edge, Effect, Holding, Realm, Settlement, SpyNetwork
from side_games.realm.moves.council import Council
from side_games.realm.moves.upheaval import end_war, start_war
from side_games.realm.queries.atlas import Atlas
from side_games.realm.queries.changes import describe


def _council(move: Move) -> Council:
    move.require_gm()
    return Council(move)


@move_kind("grant_effect")
def grant_effect(move: Move, realm: Realm, name: str, stat: str, amount: int, turns_left: int | None) -> None:
    council = _council(move)
    move.require_room(Effect, realm=realm)
    council.affect(realm, name, stat, amount, turns_left)


@move_kind("grant_edge")
def grant_edge(move: Move, realm: Realm, **fields: Any) -> None:
    council = _council(move)
    move.require_room(Edge, realm=realm)
    edge = council.create(Edge, realm=realm, **fields)
    council.tell(realm, f"The GM grants an edge: {edge.name}")


@move_kind("override_modifier")
def override_modifier(move: Move, row: Effect | Edge, edits: Edits) -> None:
    council = _council(move)
    if before := revise(move, row, edits):
        council.tell(move.get(Realm, row.realm_id), f"The GM changes {row.name}: {describe(row, before)}")
    if isinstance(row, Effect) and row.is_war_scar and (row.amount >= 0 or row.turns_left is not None):
        # Only an untimed penalty can fade by 1 a turn.
        move.set(row, is_war_scar=False)


@move_kind("grant_holding")
def grant_holding(move: Move, realm: Realm, rule: str) -> None:
    council = _council(move)
    name = book_of(move.campaign)[rule].name
    if any((each.realm_id, each.rule) == (realm.pk, rule) for each in council.all(Holding)):
        raise Refused(f"{realm.name} already has {name}.", field="rule")
    council.create(Holding, realm=realm, rule=rule)
    council.tell(realm, f"The GM grants {name}")


@move_kind("take_away")
def take_away(move: Move, row: Effect | Edge | Holding) -> None:
    council = _council(move)
    name = book_of(move.campaign)[row.rule].name if isinstance(row, Holding) else row.name
    council.delete(row)
    council.tell(move.get(Realm, row.realm_id), f"The GM removes {name}")


@move_kind("make_bond")
def make_bond(move: Move, realm: Realm, kind: str, other: Realm) -> None:
    council = _council(move)
    if other == realm or not {realm, other} <= {*council.realms}:
        raise Refused("A bond takes two realms that still stand.", field="other")
    if council.bond(kind, realm, other):
        raise Refused("They have that bond already.", field="other")
    if kind == Bond.Kind.WAR:
        start_war(council, realm, other)
        return
    if council.bond(Bond.Kind.WAR, realm, other):
        move.object_to("They are at war.")
    bond = council.create(Bond, kind=kind, one=realm, other=other)
    council.tell(None, f"A {bond.get_kind_display().lower()} joins {realm.name} and {other.name}")


@move_kind("break_bond")
def break_bond(move: Move, bond: Bond) -> None:
    council = _council(move)
    one = move.get(Realm, bond.one_id)
    other = move.get(Realm, bond.other_id)
    if bond.kind == Bond.Kind.WAR:
        end_war(council, one, other)
        return
    council.delete(bond)
    council.tell(None, f"The {bond.get_kind_display().lower()} between {one.name} and {other.name} ends")


def _aware_of(atlas: Atlas, network: SpyNetwork) -> list[Realm]:
    host = atlas.owner_of(atlas.get(Settlement, network.settlement_id))
    aware = [atlas.get(Realm, network.realm_id)]
    if host and network.is_discovered:
        aware.append(host)
    return aware


def network_audience(atlas: Atlas, network: SpyNetwork) -> str:
    return audience.union(*map(atlas.circle, _aware_of(atlas, network)))


@move_kind("plant_network")
def plant_network(move: Move, realm: Realm, settlement: Settlement) -> None:
    council = _council(move)
    if any(
        (each.realm_id, each.settlement_id) == (realm.pk, settlement.pk) for each in council.all(SpyNetwork)
    ):
        raise Refused("It has a network there already.", field="settlement")
    council.create(SpyNetwork, realm=realm, settlement=settlement, audience=council.circle(realm))
    council.tell(realm, f"The GM grants a spy network in {settlement.name}")


@move_kind("override_network")
def override_network(move: Move, network: SpyNetwork, edits: Edits) -> None:
    council = _council(move)
    if not revise(move, network, edits):
        return
    move.set(network, audience=network_audience(council, network))
    spy, *hosts = _aware_of(council, network)
    which = f"{spy.name}'s spy network in {council.get(Settlement, network.settlement_id).name}"
    for host in hosts:
        council.tell(host, f"{which} is discovered")
    if not hosts:
        move.say(f"{which} is {'discovered' if network.is_discovered else 'hidden again'}", to=audience.GMS)


@move_kind("remove_network")
def remove_network(move: Move, network: SpyNetwork) -> None:
    council = _council(move)
    aware = _aware_of(council, network)
    place = council.get(Settlement, network.settlement_id)
    council.delete(network)
    for realm in aware:
        council.tell(realm, f"The GM disbands {aware[0].name}'s spy network in {place.name}")
