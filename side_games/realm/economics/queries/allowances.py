"""What one realm's orders may add up to in a turn: asked of a new order, and of them all after an undo."""

from side_games.limits import repeats
from side_games.realm.economics.queries import hindrances, lookups
from side_games.realm.economics.queries.hindrances import need
from side_games.realm.economics.rules.kinds import ACTIONS_A_TURN
from side_games.realm.economics.rules.sums import army_strength
from side_games.realm.models import Order, Realm
from side_games.realm.queries.atlas import Atlas

MOST_TAXATIONS = 2
_TAXED_ENOUGH = "A realm can be taxed twice in a turn, and no more."
_GIVEN_ONCE = ("avoid-stagnation", "discovery", "found", "spy-network")


def _terms_given_once(orders: list[Order]) -> list[tuple[str, int | None, str, str]]:
    """Of the orders that cannot be given twice on the same terms."""
    single = [each for each in orders if each.sort.is_deal or each.kind in _GIVEN_ONCE]
    return [(each.kind, each.target_id, each.subject, each.rule) for each in single]


def _taxations(orders: list[Order]) -> int:
    return sum(each.kind == "taxation" for each in orders)


def spare_mercenaries(atlas: Atlas, realm: Realm) -> int:
    sent = sum(each.is_hired for each in lookups.orders_of(atlas, realm))
    return len(atlas.flags(realm, "mercenaries")) - sent


def check_beside_the_others(atlas: Atlas, realm: Realm, order: Order) -> None:
    """Raises `Hindrance`. The count of actions is left to the move, since a GM may exceed it."""
    given = lookups.orders_of(atlas, realm)
    if order.kind == "taxation":
        need(_taxations(given) < MOST_TAXATIONS, _TAXED_ENOUGH)
    is_new = set(_terms_given_once([order])).isdisjoint(_terms_given_once(given))
    need(is_new, "That order is already given.")
    if order.resource:
        need(all(each.resource != order.resource for each in given), "Another order spends that.", "resource")
    if order.cover == Order.Cover.REACTION:
        is_free = lookups.has_reaction(atlas, realm) and not lookups.stance_of(atlas, realm)
        need(is_free, "Our reaction is already spent.", "cover")
    if order.is_hired:
        need(spare_mercenaries(atlas, realm) > 0, "No mercenaries are waiting for orders.", "is_hired")
    elif order.sort.front == "military":
        armies = max(lookups.armies_ordered(atlas, realm) + 1, lookups.fewest_armies(atlas, realm))
        strength = army_strength(atlas.modifier(realm, "stability"), armies).total
        need(
            strength >= 1,
            f"An army needs a Stability modifier of +1, and with {armies} it would be {strength}.",
        )
    # Taxes come in before anything is paid for.
    funds = realm.funding + lookups.taxes(atlas, realm).total * _taxations(given)
    funds = max(0, funds - sum(hindrances.price(atlas, each).total for each in given))
    cost = hindrances.price(atlas, order).total
    need(cost <= funds, f"That costs {cost} Funding, and after our other orders we would have {funds}.")


def excesses(atlas: Atlas, realm: Realm) -> dict[str, int]:
    """By how much its orders and its defence are over each limit."""
    given = lookups.orders_of(atlas, realm)
    stance = lookups.stance_of(atlas, realm)
    reactions = sum(each.cover == Order.Cover.REACTION for each in given) + bool(stance)
    armies = lookups.armies_ordered(atlas, realm)
    most_armies = max(0, atlas.modifier(realm, "stability").total) if armies else 0
    actions = lookups.actions_spent(atlas, realm).total
    forsakes_intrigue = stance and not stance.intrigue and atlas.flags(realm, "disbanded")
    return {
        f"A realm has {ACTIONS_A_TURN} actions in a turn.": actions - ACTIONS_A_TURN,
        _TAXED_ENOUGH: _taxations(given) - MOST_TAXATIONS,
        "That order cannot be given twice.": repeats(_terms_given_once(given)),
        "Only one order can spend a resource.": repeats(each.resource for each in given if each.resource),
        "A realm has one reaction in a turn.": reactions - 1,
        "Each band of mercenaries takes one order.": -spare_mercenaries(atlas, realm),
        "Each army needs a Stability modifier of +1.": armies - most_armies,
        "Once a spy network is disbanded, a defence must include Intrigue.": int(bool(forsakes_intrigue)),
    }
