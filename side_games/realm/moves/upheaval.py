"""Rebellion, war and peace, which any phase can bring."""

from side_games.realm.models import Bond, Realm, Settlement
from side_games.realm.moves.council import Council


def set_rebellion(council: Council, settlement: Settlement, in_rebellion: bool, cause: str) -> None:
    """For the whole settlement, whichever of its spaces is named. Either way any siege is over."""
    heart = council.get(Settlement, settlement.part_of_id or settlement.pk)
    for space in council.all(Settlement):
        if heart.pk in (space.pk, space.part_of_id):
            council.move.set(space, in_rebellion=in_rebellion, siege=0)
    council.tell(None, f"{heart.name} {'rises in rebellion' if in_rebellion else 'is at peace again'}")
    if owner := council.owner_of(heart):
        council.tell(owner, f"{heart.name}: {cause}")


def rebel(council: Council, realm: Realm, cause: str) -> Settlement | None:
    """In one of its loyal settlements, chosen by lot."""
    loyal = [each for each in council.settlements(realm) if not each.in_rebellion]
    if not loyal:
        return None
    chosen = council.by_lot(loyal)
    set_rebellion(council, chosen, True, cause)
    return chosen


def start_war(council: Council, realm: Realm, enemy: Realm) -> None:
    if not council.bond(Bond.Kind.WAR, realm, enemy):
        council.create(Bond, kind=Bond.Kind.WAR, one=realm, other=enemy)
        council.tell(None, f"{realm.name} is at war with {enemy.name}")
        if route := council.bond(Bond.Kind.TRADE, realm, enemy):
            council.delete(route)
            council.tell(None, f"The war closes the trade route between {realm.name} and {enemy.name}")


def end_war(council: Council, realm: Realm, enemy: Realm) -> None:
    if war := council.bond(Bond.Kind.WAR, realm, enemy):
        council.delete(war)
        council.tell(None, f"{realm.name} and {enemy.name} make peace")
