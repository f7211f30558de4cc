"""What orders need to know of the world."""

from typing import TypeVar

from campaigns.models import CampaignRow
from campaigns.rules.sums import Sum
from catalogue.queries import book_of
from catalogue.rules.entries import Rule
from side_games.realm.economics.rules import sums
from side_games.realm.models import Bond, Hex, Order, Realm, RealmDefence, Resource, Settlement, SpyNetwork
from side_games.realm.queries.atlas import Atlas
from side_games.realm.rules import hexes

Row = TypeVar("Row", bound=CampaignRow)
DISCOVERY = "realm-discovery"


class Hindrance(Exception):
    """Why an order cannot be given or carried out, in words that its own realm may read."""

    def __init__(self, message: str, field: str | None = None) -> None:
        super().__init__(message)
        self.message = message
        self.field = field


def by_ref(atlas: Atlas, model: type[Row], ref: str) -> Row | None:
    return next((row for row in atlas.all(model) if row.ref == ref), None)


def named(atlas: Atlas, model: type[Row], ref: str) -> Row:
    if (row := by_ref(atlas, model, ref)) is None:
        raise Hindrance(f"That {model._meta.verbose_name} is no longer there.")
    return row


def parties(atlas: Atlas, order: Order) -> tuple[Realm, Realm]:
    if order.target_id in (None, order.realm_id):
        raise Hindrance("Choose another realm.", "target")
    return atlas.get(Realm, order.realm_id), atlas.get(Realm, order.target_id)


def orders_of(atlas: Atlas, realm: Realm) -> list[Order]:
    return [order for order in atlas.all(Order) if order.realm_id == realm.pk]


def orders_against(atlas: Atlas, realm: Realm) -> list[Order]:
    """Sorted by nothing that tells who gave them, or when."""
    return sorted(
        (each for each in atlas.all(Order) if each.target_id == realm.pk), key=lambda each: each.ref
    )


def actions_spent(atlas: Atlas, realm: Realm, *more: Order) -> Sum:
    orders = [*orders_of(atlas, realm), *more]
    kinds = [order.kind for order in orders if order.sort.front != "military"]
    covers = sum(order.cover == Order.Cover.ACTION for order in orders)
    return sums.actions_spent(kinds, len(orders) - len(kinds), covers, bool(atlas.flags(realm, "inspired")))


def has_reaction(atlas: Atlas, realm: Realm) -> bool:
    return not any(order.cover == Order.Cover.REACTION for order in orders_of(atlas, realm))


def stance_of(atlas: Atlas, realm: Realm) -> RealmDefence | None:
    return next((each for each in atlas.all(RealmDefence) if each.realm_id == realm.pk), None)


def front_penalty(atlas: Atlas, realm: Realm) -> Sum:
    stance = stance_of(atlas, realm)
    return sums.front_penalty(len(stance.fronts) if stance else 0, bool(atlas.flags(realm, "skipped")))


def defends(atlas: Atlas, order: Order) -> bool:
    """Whether its target holds the front. Two realms that send each other diplomats hold that one free."""
    if order.target_id is None:
        return False
    target = atlas.get(Realm, order.target_id)
    front = order.sort.front
    if front == "diplomacy" and any(
        each.sort.front == front and each.target_id == order.realm_id for each in orders_of(atlas, target)
    ):
        return True
    stance = stance_of(atlas, target)
    return stance is not None and front in stance.fronts


def fewest_armies(atlas: Atlas, realm: Realm) -> int:
    return realm.armies if atlas.partners(realm, Bond.Kind.WAR) else 1


def armies_ordered(atlas: Atlas, realm: Realm) -> int:
    return sum(order.sort.front == "military" and not order.is_hired for order in orders_of(atlas, realm))


def levels(atlas: Atlas, realm: Realm) -> list[int]:
    return [space.level for space in atlas.spaces(realm)]


def loyal_spaces(atlas: Atlas, realm: Realm) -> list[Settlement]:
    return [space for space in atlas.spaces(realm) if not space.in_rebellion]


def taxes(atlas: Atlas, realm: Realm) -> Sum:
    return sum((Sum.of(f"Taxes from {each.name}", each.level) for each in loyal_spaces(atlas, realm)), Sum())


def holding_around(atlas: Atlas, start: Hex) -> list[Hex]:
    """The part of its area that has the same owner, or likewise none."""
    area = atlas.area_of[start.place]
    return [each for each in atlas.all(Hex) if each.place in area and each.owner_id == start.owner_id]


def range_penalty(atlas: Atlas, realm: Realm, goal: Hex | Settlement | Realm) -> Sum:
    """A realm is as far off as its nearest hex."""
    if isinstance(goal, Realm):
        targets = atlas.land(goal)
    elif isinstance(goal, Settlement):
        targets = [atlas.get(Hex, goal.hex_id)]
    else:
        targets = [goal]
    beyond = hexes.beyond_range([each.place for each in atlas.land(realm)], [each.place for each in targets])
    return Sum().plus("Beyond our range", -beyond)


def range_penalty_of(atlas: Atlas, order: Order) -> Sum:
    """Only spies and armies have to travel."""
    if order.sort.front not in ("intrigue", "military"):
        return Sum()
    goal: Hex | Settlement | Realm | None
    if order.kind in ("spy-network", "siege"):
        goal = by_ref(atlas, Settlement, order.subject)
    elif order.kind in ("raid", "take-land"):
        goal = by_ref(atlas, Hex, order.subject)
    else:
        goal = atlas.get(Realm, order.target_id)
    if goal is None:
        return Sum()
    return range_penalty(atlas, atlas.get(Realm, order.realm_id), goal)


def resources_of(atlas: Atlas, realm: Realm) -> list[Resource]:
    spaces = {space.pk for space in atlas.spaces(realm)}
    return [each for each in atlas.all(Resource) if each.settlement_id in spaces]


def room_in(atlas: Atlas, space: Settlement) -> int:
    return space.level - sum(each.bonus for each in atlas.all(Resource) if each.settlement_id == space.pk)


def roomiest(atlas: Atlas, realm: Realm) -> Settlement | None:
    spaces = [space for space in loyal_spaces(atlas, realm) if room_in(atlas, space) > 0]
    return max(spaces, key=lambda space: room_in(atlas, space), default=None)


def gathered_from(atlas: Atlas, start: Hex) -> list[Resource]:
    area = atlas.area_of[start.place]
    return [each for each in atlas.all(Resource) if atlas.get(Hex, each.source_id).place in area]


def gather_level(atlas: Atlas, realm: Realm) -> int:
    return max((int(rule.fact("gather")) for rule in atlas.held(realm, DISCOVERY)), default=0)


def networks_in(atlas: Atlas, host: Realm, owner: Realm | None = None) -> list[SpyNetwork]:
    """The best first."""
    level = {space.pk: space.level for space in atlas.spaces(host)}
    found = [
        each for each in atlas.all(SpyNetwork) if each.settlement_id in level and each.realm_id != host.pk
    ]
    found = [each for each in found if owner is None or each.realm_id == owner.pk]
    return sorted(found, key=lambda each: -level[each.settlement_id])


def knows(atlas: Atlas, realm: Realm, key: str) -> bool:
    return any(rule.key == key for rule in atlas.held(realm, DISCOVERY))


def bar_to_learning(atlas: Atlas, realm: Realm, key: str) -> str:
    book = book_of(atlas.campaign)
    if key not in book or not key.startswith(f"{DISCOVERY}/") or book[key].retired:
        return "That discovery is no longer in the rules."
    rule = book[key]
    earlier = f"{DISCOVERY}/{rule.fact('requires')}"
    terrain = f"realm-terrain/{rule.fact('terrain')}"
    if knows(atlas, realm, key):
        return f"{realm.name} already has {rule.name}."
    if rule.fact("requires") and not knows(atlas, realm, earlier):
        return f"{rule.name} needs {book[earlier].name} first."
    if rule.fact("terrain") and not any(each.terrain == terrain for each in atlas.land(realm)):
        return f"{rule.name} needs a hex of {book[terrain].name}."
    return ""


def discovery_cost(atlas: Atlas, realm: Realm, rule: Rule) -> Sum:
    size = atlas.size(realm).total
    times = rule.fact("multiplier")
    return Sum.of("Size", size).plus(f"Times {times} for {rule.name}", size * (times - 1), rule.key)
