"""The Economics phase, as the turn sees it."""

from collections.abc import Callable

from side_games.realm.economics.moves.resolution import diplomacy, home, intrigue, military
from side_games.realm.economics.moves.resolution.theatre import Theatre
from side_games.realm.economics.queries import hindrances, lookups, words
from side_games.realm.economics.rules.kinds import KINDS
from side_games.realm.models import Order, Realm, RealmDefence
from side_games.realm.moves.council import Council

_CARRY_OUT: dict[str, Callable[[Theatre, Realm, Order], None]] = {
    "avoid-stagnation": home.avoid_stagnation,
    "taxation": home.tax,
    "quell": home.quell,
    "gather": home.gather,
    "discovery": home.discover,
    "treaty": diplomacy.treaty,
    "announce": diplomacy.announce,
    "marriage": diplomacy.marry,
    "trade-route": diplomacy.open_route,
    "trade-discovery": diplomacy.trade_discoveries,
    "trade-land": diplomacy.trade_land,
    "mercenaries": diplomacy.hire,
    "spy-network": intrigue.plant_spies,
    "heist": intrigue.heist,
    "steal": intrigue.steal,
    "incident": intrigue.incident,
    "manipulation": intrigue.manipulate,
    "conflict": military.conflict,
    "raid": military.raid,
    "siege": military.siege,
    "take-land": military.take_land,
    "found": home.found,
    "improve": home.improve,
    "spread": home.spread,
    "respecialise": home.respecialise,
}


def begin(council: Council) -> None:
    """Trade routes pay."""
    diplomacy.pay_routes(council)


def warn_targets(council: Council) -> list[Realm]:
    """Every order is in. Returns the realms that have fronts to choose or deals to answer."""
    targets = [realm for realm in council.realms if lookups.orders_against(council, realm)]
    for realm in targets:
        for order in lookups.orders_against(council, realm):
            council.tell(realm, f"Coming: {words.warning(council, order)}")
    return targets


def resolve(council: Council) -> None:
    """Every defence is in."""
    theatre = Theatre(council)
    orders = council.all(Order)
    kinds = list(KINDS)
    lot = _draw_lots(council, list(dict.fromkeys(order.realm_id for order in orders)))
    for order in sorted(orders, key=lambda each: (kinds.index(each.kind), lot.index(each.realm_id))):
        realm = council.get(Realm, order.realm_id)
        try:
            _carry_out(theatre, realm, order)
        except lookups.Hindrance as hindrance:
            council.tell(realm, f"{words.describe(council, order)} comes to nothing. {hindrance.message}")
            if order.sort.is_deal and order.answer in (Order.Answer.ACCEPTED, Order.Answer.DOWRY):
                council.tell(council.get(Realm, order.target_id), f"{order} with {realm} does not go ahead")
    for order in orders:
        council.delete(order)
    for stance in council.all(RealmDefence):
        if not stance.intrigue:
            council.flag(council.get(Realm, stance.realm_id), "defended-elsewhere")
        council.delete(stance)


def _draw_lots(council: Council, waiting: list[int]) -> list[int]:
    drawn = []
    while len(waiting) > 1:
        drawn.append(waiting.pop(council.die(len(waiting)) - 1))
    return drawn + waiting


def _carry_out(theatre: Theatre, realm: Realm, order: Order) -> None:
    council = theatre.council
    kind = order.sort
    hindrances.check(council, order)
    if order.forced:
        council.tell(realm, f"The GM decides our {order}: {Order.Forced(order.forced).label}")
    # An operation or an army that fails has consequences. Anything else just does not happen.
    can_backfire = kind.front in ("intrigue", "military") and kind.name != "raid"
    goes_ahead = order.forced != Order.Forced.FAILURE or can_backfire
    if goes_ahead and (not kind.is_deal or diplomacy.is_agreed(council, order)):
        _CARRY_OUT[kind.name](theatre, realm, order)
    for name in filter(None, (kind.action, kind.front)):
        council.flag(realm, f"took-{name}", council.move.find(Realm, order.target_id))
