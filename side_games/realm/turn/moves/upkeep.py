"""The end of a turn."""

from side_games.realm.map.moves.owners import hand_over
from side_games.realm.models import Bond, Edge, Effect, Flag, Realm
from side_games.realm.moves.council import Council
from side_games.realm.rules.stats import ALL, MOST_STAT, STATS


def _war_scar(council: Council, realm: Realm, stat: str) -> Effect | None:
    return next((each for each in council.effects(realm) if each.is_war_scar and each.stat == stat), None)


def _fade_war_scars(council: Council, realm: Realm) -> None:
    for stat in STATS:
        if scar := _war_scar(council, realm, stat):
            council.move.set(scar, amount=scar.amount + 1)
            council.tell(realm, f"The war's toll on {stat.capitalize()} eases by 1")
            if not scar.amount:
                council.delete(scar)


def _run_down_effects(council: Council, realm: Realm) -> None:
    at_war = bool(council.partners(realm, Bond.Kind.WAR))
    if not at_war:
        _fade_war_scars(council, realm)
    for effect in council.effects(realm):
        if effect.turns_left is None:
            continue
        if effect.began < council.world.turn:
            council.move.set(effect, turns_left=max(0, effect.turns_left - 1))
        if effect.turns_left:
            continue
        council.delete(effect)
        if at_war and effect.amount < 0:
            council.tell(realm, f"{effect.name} would end, but lasts while the war does")
            for stat in STATS if effect.stat == ALL else (effect.stat,):
                _scar(council, realm, stat, effect.amount)
        else:
            council.tell(realm, f"{effect.name} ends")


def _scar(council: Council, realm: Realm, stat: str, amount: int) -> None:
    if scar := _war_scar(council, realm, stat):
        council.move.add(scar, "amount", amount, low=-MOST_STAT, high=0)
    else:
        council.affect(realm, "The war's toll", stat, amount, None, is_war_scar=True)


def end_realm(council: Council, realm: Realm, cause: str) -> None:
    council.move.set(realm, state=Realm.State.ENDED)
    for bond in council.all(Bond):
        if realm.pk in (bond.one_id, bond.other_id):
            council.delete(bond)
    for each in council.land(realm):
        hand_over(council, each, None)
    council.tell(None, f"{realm.name} is no more: {cause}")


def end_turn(council: Council) -> None:
    passing: list[Edge | Flag] = [*council.all(Edge), *council.all(Flag)]
    for each in passing:
        if each.last_turn is not None and each.last_turn <= council.world.turn:
            council.delete(each)
    for realm in council.realms:
        _run_down_effects(council, realm)
        settlements = council.settlements(realm)
        if not council.land(realm):
            end_realm(council, realm, "it has no land left")
        elif settlements and all(each.in_rebellion for each in settlements):
            end_realm(council, realm, "every settlement is in rebellion")
