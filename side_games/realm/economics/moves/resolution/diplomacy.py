"""Announcements, and deals that the other side has accepted."""

from campaigns import limits
from campaigns.rules.sums import Sum
from catalogue.queries import book_of
from side_games.realm.economics.moves.resolution.home import learn
from side_games.realm.economics.moves.resolution.theatre import Theatre
from side_games.realm.economics.queries import land, lookups, words
from side_games.realm.economics.queries.hindrances import check_consent, need
from side_games.realm.economics.queries.lookups import Hindrance, named, parties
from side_games.realm.economics.rules.kinds import KINDS
from side_games.realm.economics.rules.sums import MERCENARY_PAY, mercenary_price
from side_games.realm.models import Bond, Edge, Hex, Order, Realm
from side_games.realm.moves.council import Council
from side_games.realm.moves.upheaval import end_war

YEAR = 12


def is_agreed(council: Council, order: Order) -> bool:
    realm, other = parties(council, order)
    if order.answer not in (Order.Answer.ACCEPTED, Order.Answer.DOWRY) and not order.forced:
        council.tell(realm, f"{other} declines: {order}")
        answer = "Declined" if order.answer else "Unanswered, so declined"
        council.tell(other, f"{words.warning(council, order)}. {answer}")
        return False
    try:
        check_consent(council, order)
    except Hindrance as hindrance:
        council.tell(other, f"{order} with {realm} falls through. {hindrance.message}")
        council.tell(realm, f"{other} cannot keep its side: {order}")
        return False
    return True


def announce(theatre: Theatre, realm: Realm, order: Order) -> None:
    council = theatre.council
    coming = KINDS[order.choice]
    _, other = parties(council, order)
    council.tell(other, f"{realm} announces its next action against us: {coming.label}")
    if coming.front == "intrigue":
        council.flag(realm, f"announced-{coming.name}", other, turns=YEAR)
    if lookups.defends(council, order) and not theatre.roll(order, opposed=True).succeeded:
        council.tell(realm, f"{other} shrugs off our announcement")
        return
    council.create(
        Edge,
        realm=realm,
        name=f"Announced {coming.label}",
        tags=coming.name,
        against=other,
        gives_advantage=True,
        last_turn=council.world.turn + YEAR,
    )
    council.tell(realm, f"Our next {coming.label} against {other} has advantage, within {YEAR} turns")


def treaty(theatre: Theatre, realm: Realm, order: Order) -> None:
    end_war(theatre.council, *parties(theatre.council, order))


def marry(theatre: Theatre, realm: Realm, order: Order) -> None:
    council = theatre.council
    _, other = parties(council, order)
    council.create(Bond, kind=Bond.Kind.MARRIAGE, one=realm, other=other)
    council.tell(None, f"A wedding joins {realm} and {other}")
    if order.answer == Order.Answer.DOWRY and lookups.defends(council, order):
        result = theatre.roll(order, opposed=True)
        loser, winner = (other, realm) if result.succeeded else (realm, other)
        theatre.seize(
            loser,
            winner,
            Sum.of("A dowry, 2 for each success", 2 * (result.successes + result.failures)),
            "A dowry",
        )


def open_route(theatre: Theatre, realm: Realm, order: Order) -> None:
    _, other = parties(theatre.council, order)
    theatre.council.create(Bond, kind=Bond.Kind.TRADE, one=realm, other=other)
    theatre.council.tell(None, f"A trade route opens between {realm} and {other}")


def trade_discoveries(theatre: Theatre, realm: Realm, order: Order) -> None:
    council = theatre.council
    book = book_of(theatre.council.campaign)
    _, other = parties(council, order)
    lead = book[order.rule].fact("multiplier") - book[order.other_rule].fact("multiplier")
    # Whoever offers the dearer discovery has advantage.
    result = theatre.roll(order, opposed=True, edges=(int(lead > 0), int(lead < 0)))
    learn(theatre, realm, order.other_rule)
    learn(theatre, other, order.rule)
    winner, loser = (realm, other) if result.succeeded else (other, realm)
    amount = result.successes + result.failures
    name = f"A shrewd trade with {loser}"[: limits.SENTENCE]
    council.create(
        Edge, realm=winner, name=name, tags="diplomacy", against=loser, amount=amount, is_used_up=False
    )
    council.tell(winner, f"{name}: +{amount} on Diplomacy with them")


def trade_land(theatre: Theatre, realm: Realm, order: Order) -> None:
    council = theatre.council
    given = land.tradable(council, named(council, Hex, order.second))
    got = land.tradable(council, named(council, Hex, order.subject))
    theatre.hand_over(given, parties(council, order)[1])
    theatre.hand_over(got, realm)


def hire(theatre: Theatre, realm: Realm, order: Order) -> None:
    council = theatre.council
    wage = MERCENARY_PAY * order.amount
    _, other = parties(council, order)
    need(wage <= realm.funding, f"They cost {wage} Funding, and we have {realm.funding}.")
    price = mercenary_price(order.amount, theatre.roll(order, opposed=True))
    theatre.pay(realm, price)
    council.fund(other, Sum.of(f"Mercenaries for {realm}", max(wage, price.total)))
    council.affect(other, f"Soldiers lent to {realm}", "stability", -order.amount, 1)
    council.flag(realm, "mercenaries", other, order.amount, turns=1)
    council.tell(realm, f"An army of +{order.amount} from {other} awaits next turn's orders")


def pay_routes(council: Council) -> None:
    for route in council.all(Bond):
        if route.kind != Bond.Kind.TRADE:
            continue
        one_end = council.get(Realm, route.one_id)
        other_end = council.get(Realm, route.other_id)
        for realm, other in ((one_end, other_end), (other_end, one_end)):
            gap = council.modifier(other, "economy").total - council.modifier(realm, "economy").total
            if gap > 0:
                council.fund(realm, Sum.of(f"Trade with {other}, whose Economy is higher", gap))
            elif gap == 0:
                council.fund(realm, Sum.of(f"Trade between equals with {other}, 1d4", council.die(4)))
