"""Who owns a hex, and who knows it."""

from side_games.realm.models import Hex, Realm
from side_games.realm.moves.council import Council


def require_owner(council: Council, tile: Hex) -> Realm | None:
    """Lets by the GM and those who run the hex's realm."""
    if tile.owner_id is None:
        council.move.require_gm()
        return None
    realm = council.get(Realm, tile.owner_id)
    council.require_ruler(realm)
    return realm


def set_explored(council: Council, tile: Hex, realm: Realm, is_explored: bool) -> None:
    explorers = set(tile.explored_by.split())
    if is_explored:
        explorers.add(realm.ref)
    else:
        explorers.discard(realm.ref)
    council.move.set(tile, explored_by=" ".join(sorted(explorers)))


def hand_over(council: Council, tile: Hex, realm: Realm | None) -> None:
    """Its former owner remembers what lies there."""
    if tile.owner_id:
        set_explored(council, tile, council.get(Realm, tile.owner_id), True)
    council.move.set(tile, owner=realm)
