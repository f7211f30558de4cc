"""Each order here is one army's."""

from campaigns.rules.sums import Sum
from side_games.realm.economics.moves.resolution.theatre import Theatre
from side_games.realm.economics.queries import land, lookups
from side_games.realm.economics.queries.hindrances import need
from side_games.realm.economics.queries.lookups import named, parties
from side_games.realm.economics.rules.sums import conflict_penalty
from side_games.realm.models import Bond, Hex, Order, Realm, Settlement
from side_games.realm.moves.upheaval import set_rebellion, start_war
from side_games.realm.rules.checks import USUAL_DC


def _march(theatre: Theatre, realm: Realm, order: Order) -> Sum:
    """The army's modifier when it arrives."""
    council = theatre.council
    if order.is_hired:
        need(theatre.hired[realm.pk], "The mercenaries have gone home.")
        company = theatre.hired[realm.pk].pop()
        army = Sum.of("Mercenaries", company.amount)
        council.delete(company)
    else:
        army = theatre.strength[realm.pk]
        need(army.total >= 1, f"An army needs a Stability modifier of +1, and ours have {army.total}.")
    if order.target_id:
        theatre.expose(parties(council, order)[1], realm, f"An army of {realm} marches on us: {order}")
    return army + lookups.range_penalty_of(council, order)


def _is_met(theatre: Theatre, order: Order) -> bool:
    """Each defending army meets one attack."""
    if order.target_id is None or not theatre.guards[order.target_id]:
        return False
    theatre.guards[order.target_id] -= 1
    return True


def _fight(theatre: Theatre, order: Order, army: Sum) -> bool:
    council = theatre.council
    result = theatre.roll(order, opposed=True, army=army)
    realm, other = parties(council, order)
    winner, loser = (realm, other) if result.succeeded else (other, realm)
    council.tell(winner, f"We defeat an army of {loser}")
    council.affect(
        loser, f"Defeated by {winner}", "stability", -conflict_penalty(result.margin), council.die(4)
    )
    return result.succeeded


def conflict(theatre: Theatre, realm: Realm, order: Order) -> None:
    army = _march(theatre, realm, order)
    _is_met(theatre, order)
    _fight(theatre, order, army)


def raid(theatre: Theatre, realm: Realm, order: Order) -> None:
    council = theatre.council
    start = named(theatre.council, Hex, order.subject)
    _, other = parties(council, order)
    army = _march(theatre, realm, order)
    if _is_met(theatre, order) and not order.forced:
        _fight(theatre, order, army)
        return
    # A raid has no check of its own for the range penalty to fall on.
    is_far = lookups.range_penalty_of(council, order).total
    if is_far and not theatre.roll(order, opposed=False, army=army).succeeded:
        council.tell(realm, f"Our raiders never reach {start}")
        return
    council.tell(other, f"The area of {start} is ransacked")
    theirs = lookups.resources_of(council, other)
    loot = next((each for each in lookups.gathered_from(council, start) if each in theirs), None)
    if loot is None:
        council.fund(realm, theatre.d4s("A hex plundered", len(lookups.holding_around(council, start))))
        return
    council.tell(other, f"The raiders take our {loot}")
    if store := lookups.roomiest(council, realm):
        council.move.set(loot, bonus=min(loot.bonus, lookups.room_in(council, store)), settlement=store)
        council.tell(realm, f"We carry {loot} +{loot.bonus} home to {store}")
    else:
        council.tell(realm, f"We have no room for their {loot}, and it spoils")
        council.delete(loot)


def siege(theatre: Theatre, realm: Realm, order: Order) -> None:
    council = theatre.council
    town = named(theatre.council, Settlement, order.subject)
    _, other = parties(council, order)
    army = _march(theatre, realm, order)
    if not council.bond(Bond.Kind.WAR, realm, other):
        start_war(council, realm, other)
        council.flag(realm, "declared-war", other)
    # A rout can itself bring the town to rebel.
    if (_is_met(theatre, order) and not _fight(theatre, order, army)) or town.in_rebellion:
        return
    result = theatre.roll(order, opposed=False, dc=USUAL_DC + town.level, army=army)
    council.move.add(town, "siege", result.successes, high=town.level)
    for side in (realm, other):
        council.tell(side, f"The siege of {town} stands at {town.siege} of {town.level}")
    if result.succeeded and town.siege >= town.level:
        set_rebellion(council, town, True, f"It falls to the siege of {realm}")
        council.flag(other, "rebelled")
        council.fund(realm, theatre.d4s(f"A level of {town} sacked", town.level))


def take_land(theatre: Theatre, realm: Realm, order: Order) -> None:
    council = theatre.council
    start = named(theatre.council, Hex, order.subject)
    army = _march(theatre, realm, order)
    if _is_met(theatre, order):
        has_won = _fight(theatre, order, army)
    else:
        has_won = theatre.roll(order, opposed=order.target_id is not None, army=army).succeeded
    if has_won:
        theatre.hand_over(land.takeable(council, realm, start), realm)
    else:
        council.tell(realm, f"We fail to take the area of {start}")
