"""What stops an order. It is asked when the order is given, and again when its time comes."""

from collections.abc import Callable

from campaigns.rules.sums import Sum
from catalogue.queries import book_of
from side_games.realm.economics.queries import land, lookups
from side_games.realm.economics.queries.lookups import Hindrance, named, parties
from side_games.realm.economics.rules import sums
from side_games.realm.economics.rules.kinds import ANNOUNCEABLE, MEDDLING, STAT_NAMES
from side_games.realm.models import Bond, Hex, Order, Realm, Settlement
from side_games.realm.queries.atlas import Atlas
from side_games.realm.rules.stats import MOST_LEVEL, founding_cost, improving_cost


def need(condition: object, otherwise: str, field: str | None = None) -> None:
    if not condition:
        raise Hindrance(otherwise, field)


def _home(atlas: Atlas, realm: Realm, order: Order) -> None:
    causes = {effect.cause for effect in atlas.effects(realm)}
    if order.kind == "avoid-stagnation":
        need("stagnation" in causes or realm.silent_turns, "The realm is not stagnating.")
    elif order.kind == "quell":
        need("demand" in causes, "The people demand nothing.")
    elif order.kind == "taxation":
        need(lookups.loyal_spaces(atlas, realm), "There is no loyal settlement to tax.")
    elif order.kind == "discovery":
        bar = lookups.bar_to_learning(atlas, realm, order.rule)
        need(not bar, bar, "rule")
        need(order.choice in STAT_NAMES, "Choose a stat.", "choice")
    elif order.kind == "gather":
        _gather(atlas, realm, order)
    elif order.kind == "found":
        site = named(atlas, Hex, order.subject)
        need(
            site in land.building_sites(atlas, realm),
            f"{site} is not ours, or is on or next to a settlement.",
            "subject",
        )
        need(order.name, "A settlement needs a name.", "name")
    else:
        _settlement(atlas, realm, order)


def _gather(atlas: Atlas, realm: Realm, order: Order) -> None:
    sources = [named(atlas, Hex, ref) for ref in (order.subject, order.second) if ref]
    level = lookups.gather_level(atlas, realm)
    need(level and sources, "It takes an area, and a discovery that allows Gather.")
    need(len(sources) <= level, "Two areas take a second-level discovery.", "second")
    need(
        len({atlas.area_of[each.place] for each in sources}) == len(sources),
        "Choose two different areas.",
        "second",
    )
    for each in sources:
        need(each.owner_id == realm.pk, f"{each} is not ours.")
        need(not lookups.gathered_from(atlas, each), f"The last resource from the area of {each} is unspent.")
    need(lookups.roomiest(atlas, realm), "No settlement has room for a resource.")


def _settlement(atlas: Atlas, realm: Realm, order: Order) -> None:
    space = named(atlas, Settlement, order.subject)
    need(space in lookups.loyal_spaces(atlas, realm), f"{space} is in rebellion, or is not ours.", "subject")
    if order.kind == "improve":
        need(
            space.level + order.amount <= MOST_LEVEL,
            f"{space} is level {space.level}, and {MOST_LEVEL} is the most.",
            "amount",
        )
    elif order.kind == "spread":
        site = named(atlas, Hex, order.second)
        need(site in land.room_to_spread(atlas, realm, space), f"{space} cannot spread to {site}.", "second")


def _diplomacy(atlas: Atlas, realm: Realm, order: Order) -> None:
    _, other = parties(atlas, order)
    at_war = atlas.bond(Bond.Kind.WAR, realm, other)
    if order.kind in ("marriage", "trade-route", "mercenaries"):
        need(not at_war, f"We are at war with {other}.", "target")
    if order.kind == "treaty":
        need(at_war, f"We are not at war with {other}.", "target")
    elif order.kind == "announce":
        need(order.choice in ANNOUNCEABLE, "Choose an action.", "choice")
    elif order.kind == "marriage":
        need(not atlas.bond(Bond.Kind.MARRIAGE, realm, other), f"We are already wed to {other}.", "target")
    elif order.kind == "trade-route":
        need(not atlas.bond(Bond.Kind.TRADE, realm, other), f"We already trade with {other}.", "target")
    elif order.kind == "mercenaries":
        need(atlas.partners(realm, Bond.Kind.WAR), "Only a realm at war can hire mercenaries.")
    elif order.kind == "trade-discovery":
        need(lookups.knows(atlas, realm, order.rule), "We do not have that discovery.", "rule")
        bar = lookups.bar_to_learning(atlas, realm, order.other_rule)
        need(not bar, bar, "other_rule")
    else:
        for field, owner in (("second", realm), ("subject", other)):
            start = named(atlas, Hex, getattr(order, field))
            need(start.owner_id == owner.pk, f"{start} does not belong to {owner}.", field)
            need(start in land.tradable(atlas, start), f"{start} has a settlement.", field)


def _intrigue(atlas: Atlas, realm: Realm, order: Order) -> None:
    _, other = parties(atlas, order)
    networks = lookups.networks_in(atlas, other, realm)
    if order.kind == "spy-network":
        space = named(atlas, Settlement, order.subject)
        need(atlas.owner_of(space) == other, f"{space} has changed hands.")
        need(
            all(each.settlement_id != space.pk for each in networks),
            f"We have spies in {space} already.",
            "subject",
        )
    elif order.kind == "heist":
        need(networks, f"We have no spy network in {other}.", "target")
        need(lookups.knows(atlas, other, order.rule), f"{other} does not have that discovery.", "rule")
        bar = lookups.bar_to_learning(atlas, realm, order.rule)
        need(not bar, bar, "rule")
    elif order.kind == "incident":
        need(named(atlas, Realm, order.subject) != other, "They will not suspect themselves.", "subject")
        need(bool(order.cover) == bool(order.second), "A scapegoat takes both a realm and a price.", "cover")
        if order.second:
            need(named(atlas, Realm, order.second) not in (realm, other), "Choose a third realm.", "second")
    elif order.kind == "manipulation":
        need(order.choice in MEDDLING, "Choose what to change.", "choice")
        kinds = {each.partition("-")[0] for each in (order.choice, order.second_choice)}
        need(len(kinds) == 2, "Choose a different kind of change.", "second_choice")


def _military(atlas: Atlas, realm: Realm, order: Order) -> None:
    if order.kind == "conflict":
        _, other = parties(atlas, order)
        need(atlas.bond(Bond.Kind.WAR, realm, other), f"We are not at war with {other}.", "target")
    elif order.kind == "siege":
        space = named(atlas, Settlement, order.subject)
        need(atlas.owner_of(space) == parties(atlas, order)[1], f"{space} has changed hands.")
        need(not space.in_rebellion, f"{space} is in rebellion.", "subject")
    else:
        start = named(atlas, Hex, order.subject)
        need(start.owner_id == order.target_id, f"{start} has changed hands.")
        need(start.owner_id != realm.pk, f"{start} is ours.", "subject")
        if order.kind == "raid":
            need(start.owner_id, f"Nobody lives at {start}.", "subject")
        else:
            need(
                start in land.takeable(atlas, realm, start),
                f"{start} is unexplored, or has a loyal settlement.",
                "subject",
            )


_BY_FRONT: dict[str, Callable[[Atlas, Realm, Order], None]] = {
    "": _home,
    "diplomacy": _diplomacy,
    "intrigue": _intrigue,
    "military": _military,
}


def check(atlas: Atlas, order: Order) -> None:
    """Raises `Hindrance`. It reads none of the target's secrets, except through a spy network."""
    for pk in filter(None, (order.realm_id, order.target_id)):
        need(atlas.get(Realm, pk) in atlas.realms, f"{atlas.get(Realm, pk)} has ended.")
    _BY_FRONT[order.sort.front](atlas, atlas.get(Realm, order.realm_id), order)


def check_consent(atlas: Atlas, order: Order) -> None:
    """What stops the target from keeping its side of a deal. The words are for the target alone."""
    _, other = parties(atlas, order)
    if order.kind == "mercenaries":
        most = max(0, atlas.modifier(other, "stability").total // 2)
        need(order.amount <= most, f"We can lend at most half of our Stability modifier, which is {most}.")
    elif order.kind == "trade-discovery":
        need(lookups.knows(atlas, other, order.other_rule), "We do not have the discovery that they want.")
        bar = lookups.bar_to_learning(atlas, other, order.rule)
        need(not bar, bar)


def price(atlas: Atlas, order: Order) -> Sum:
    """In Funding, as things stand."""
    realm = atlas.get(Realm, order.realm_id)
    levels = lookups.levels(atlas, realm)
    if order.kind == "found":
        return founding_cost(levels)
    if order.kind == "spread":
        return improving_cost(levels)
    if order.kind == "improve":
        return sum(sums.improvement_costs(levels, order.amount), Sum())
    if order.kind == "discovery":
        return lookups.discovery_cost(atlas, realm, book_of(atlas.campaign)[order.rule])
    if order.kind == "mercenaries":
        return Sum.of("Mercenaries", sums.MERCENARY_PAY * order.amount)
    if order.kind == "quell":
        return Sum.of("Quelling a demand", 1)
    return Sum()
