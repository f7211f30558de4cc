"""What a realm may do at any time, without an action."""

from campaigns.engine.kinds import move_kind
from campaigns.engine.move import Move
from campaigns.engine.refusals import Refused
from side_games.realm.economics.queries import lookups
from side_games.realm.models import Bond, Realm, Resource, Settlement, SpyNetwork
from side_games.realm.moves.council import Council


def _ruler_of(council: Council, settlement: int) -> Realm:
    realm = council.owner_of(council.get(Settlement, settlement))
    if realm is None:
        raise Refused("That settlement belongs to no realm.")
    council.require_ruler(realm)
    return realm


@move_kind("move_resource")
def move_resource(move: Move, resource: Resource, settlement: Settlement) -> None:
    """To another realm's settlement, it is a gift."""
    council = Council(move)
    realm = _ruler_of(council, resource.settlement_id)
    receiver = council.owner_of(settlement)
    if settlement.pk == resource.settlement_id:
        raise Refused("It is there already.", "settlement")
    if receiver is None or settlement.in_rebellion or lookups.room_in(council, settlement) < resource.bonus:
        raise Refused(
            f"{settlement} cannot hold it. A loyal settlement holds bonuses up to its level.", "settlement"
        )
    move.set(resource, settlement=settlement)
    council.tell(realm, f"{resource} +{resource.bonus} goes to {settlement}")
    if receiver != realm:
        council.tell(receiver, f"{realm} gives us {resource} +{resource.bonus}, held in {settlement}")


@move_kind("close_route")
def close_route(move: Move, realm: Realm, other: Realm) -> None:
    council = Council(move)
    council.require_ruler(realm)
    route = council.bond(Bond.Kind.TRADE, realm, other)
    if route is None:
        raise Refused("There is no such trade route.")
    council.delete(route)
    council.tell(None, f"{realm} closes its trade route with {other}")


@move_kind("disband_network")
def disband_network(move: Move, network: SpyNetwork) -> None:
    council = Council(move)
    realm = _ruler_of(council, network.settlement_id)
    if not network.is_discovered:
        raise Refused("That network has not been discovered.")
    stance = lookups.stance_of(council, realm)
    if (stance and not stance.intrigue) or council.flags(realm, "defended-elsewhere"):
        raise Refused("Our Defend went to other fronts than Intrigue, so this must wait for next turn.")
    place = council.get(Settlement, network.settlement_id)
    owner = council.get(Realm, network.realm_id)
    council.delete(network)
    council.flag(realm, "disbanded")
    council.tell(realm, f"We disband the spy network in {place}")
    council.tell(owner, f"Our spy network in {place} is found and disbanded")
