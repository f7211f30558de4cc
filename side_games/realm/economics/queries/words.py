"""How an order reads to the realm that gave it, and to its target."""

from catalogue.queries import book_of
from side_games.realm.economics.queries import lookups
from side_games.realm.economics.rules.kinds import CHOICES
from side_games.realm.models import Flag, Hex, Order, Realm, Settlement
from side_games.realm.queries.atlas import Atlas


def _thing(atlas: Atlas, ref: str) -> str:
    found = (lookups.by_ref(atlas, model, ref) for model in (Hex, Settlement, Realm))
    return str(next(filter(None, found), "something that has gone"))


def _terms(atlas: Atlas, order: Order) -> str:
    book = book_of(atlas.campaign)
    subject = _thing(atlas, order.subject)
    second = _thing(atlas, order.second)
    if order.kind == "trade-discovery":
        return f"{book[order.rule].name} for {book[order.other_rule].name}"
    if order.rule:
        return book[order.rule].name
    return {
        "found": f"{order.name} at {subject}",
        "improve": f"{subject}, by {order.amount}",
        "spread": f"{subject}, to {second}",
        "gather": f"{subject} and {second}" if order.second else subject,
        "trade-land": f"the area of {second} for that of {subject}",
        "mercenaries": f"+{order.amount} Stability",
        "incident": f"framing {subject}",
    }.get(order.kind, subject if order.subject else CHOICES.get(order.choice, ""))


def describe(atlas: Atlas, order: Order) -> str:
    text = str(order)
    if order.target_id:
        text += f" {'with' if order.sort.is_deal else 'against'} {atlas.get(Realm, order.target_id)}"
    if terms := _terms(atlas, order):
        text += f" ({terms})"
    if order.is_hired:
        text += ", by mercenaries"
    return text


def announcements(atlas: Atlas, order: Order) -> list[Flag]:
    flags = atlas.flags(atlas.get(Realm, order.realm_id), f"announced-{order.kind}")
    return [flag for flag in flags if flag.against_id == order.target_id]


def disguised(order: Order) -> str:
    """These two would be spoilt by their very names."""
    return "A secret operation" if order.kind in ("incident", "manipulation") else str(order)


def warning(atlas: Atlas, order: Order) -> str:
    realm, target = lookups.parties(atlas, order)
    if order.sort.is_deal:
        terms = _terms(atlas, order)
        return f"{realm} proposes: {order}" + (f" ({terms})" if terms else "")
    if order.sort.front == "intrigue":
        is_named = bool(announcements(atlas, order))
    else:
        is_named = any(rule.fact("unmasks") for rule in atlas.held(target, lookups.DISCOVERY))
    where = f" at {_thing(atlas, order.subject)}" if order.sort.front == "military" and order.subject else ""
    return f"{disguised(order)}{where}, by {realm if is_named else 'an unknown realm'}"
