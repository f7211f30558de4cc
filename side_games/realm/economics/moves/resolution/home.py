"""Orders that stay within the realm."""

from campaigns.rules.sums import Sum
from catalogue.queries import book_of
from side_games.realm.economics.moves.resolution.theatre import Theatre
from side_games.realm.economics.queries import hindrances, lookups
from side_games.realm.economics.queries.lookups import named
from side_games.realm.models import Hex, Holding, Order, Realm, Resource, Settlement
from side_games.realm.rules.stats import ALL, improving_cost

LONGEST_GOODS_NAME = 60


def avoid_stagnation(theatre: Theatre, realm: Realm, order: Order) -> None:
    council = theatre.council
    for effect in council.effects(realm):
        if effect.cause == "stagnation":
            council.delete(effect)
    council.move.set(realm, silent_turns=0)
    council.tell(realm, "The realm stirs, and its stagnation lifts")


def tax(theatre: Theatre, realm: Realm, order: Order) -> None:
    council = theatre.council
    council.fund(realm, lookups.taxes(council, realm))
    if council.flags(realm, "took-taxation"):
        council.affect(realm, "Taxed twice", ALL, -1, council.die(3))


def quell(theatre: Theatre, realm: Realm, order: Order) -> None:
    council = theatre.council
    theatre.pay(realm, hindrances.price(council, order))
    council.affect(realm, "A demand quelled", "loyalty", -1, council.die(4))
    council.flag(realm, "quelled")


def gather(theatre: Theatre, realm: Realm, order: Order) -> None:
    council = theatre.council
    sources = [named(council, Hex, ref) for ref in (order.subject, order.second) if ref]
    for source in sources:
        store = lookups.roomiest(council, realm)
        if store is None:
            council.tell(realm, f"No settlement has room for the goods from {source}")
            continue
        bonus = (
            Sum.of("Gather", lookups.gather_level(council, realm) // len(sources))
            .at_most(len(lookups.holding_around(council, source)), "The area is small")
            .at_most(lookups.room_in(council, store), "No more room")
        )
        goods = book_of(council.campaign)[source.terrain].fact("goods")
        name = order.name or (goods[0][:LONGEST_GOODS_NAME] if goods and goods[0] else "Supplies")
        council.create(Resource, name=name, source=source, settlement=store, bonus=bonus.total)
        council.tell(realm, f"We gather {name} +{bonus.total} from {source}, held in {store}", bonus)


def learn(theatre: Theatre, realm: Realm, key: str) -> None:
    theatre.council.create(Holding, realm=realm, rule=key)
    theatre.council.tell(realm, f"We now have {book_of(theatre.council.campaign)[key].name}")


def discover(theatre: Theatre, realm: Realm, order: Order) -> None:
    council = theatre.council
    theatre.pay(realm, hindrances.price(council, order))
    learn(theatre, realm, order.rule)
    if order.rule not in theatre.known:
        rule = book_of(council.campaign)[order.rule]
        council.change_stat(
            realm, order.choice, Sum.of("First in the world", rule.fact("multiplier"), rule.key)
        )


def found(theatre: Theatre, realm: Realm, order: Order) -> None:
    council = theatre.council
    site = named(theatre.council, Hex, order.subject)
    theatre.pay(realm, hindrances.price(council, order))
    council.create(Settlement, name=order.name, hex=site)
    council.tell(None, f"{realm} founds {order.name} at {site}")


def improve(theatre: Theatre, realm: Realm, order: Order) -> None:
    council = theatre.council
    space = named(theatre.council, Settlement, order.subject)
    for step in range(order.amount):
        cost = improving_cost(lookups.levels(council, realm))
        if step and cost.total > realm.funding:
            council.tell(realm, f"The next level costs {cost.total} Funding, so the work stops", cost)
            break
        theatre.pay(realm, cost)
        council.move.set(space, level=space.level + 1)
    council.tell(None, f"{space} grows to level {space.level}")


def spread(theatre: Theatre, realm: Realm, order: Order) -> None:
    council = theatre.council
    heart = named(council, Settlement, order.subject)
    site = named(council, Hex, order.second)
    theatre.pay(realm, hindrances.price(council, order))
    below = site.pk == heart.hex_id
    council.create(Settlement, name=heart.name, hex=site, part_of=heart, is_underground=below)
    where = "underground" if below else f"to {site}"
    council.tell(None, f"{heart} spreads {where}")


def respecialise(theatre: Theatre, realm: Realm, order: Order) -> None:
    theatre.council.flag(realm, "may-respecialise", turns=1)
    theatre.council.tell(realm, "We may change one specialisation, this turn or next")
