from typing import Any

from django import template

from campaigns.models import Member
from side_games.realm.economics.queries import choices, hindrances, lookups, words
from side_games.realm.economics.rules.kinds import ACTIONS_A_TURN, KINDS, Kind
from side_games.realm.models import Bond, Order, Realm, Settlement
from side_games.realm.models.realm import Phase
from side_games.realm.queries.atlas import Atlas
from side_games.realm.rules.actions import FRONTS

register = template.Library()


def _is_possible(atlas: Atlas, realm: Realm, kind: Kind) -> bool:
    if asked := choices.questions(atlas, realm, kind.name):
        return choices.can_answer(asked)
    try:
        hindrances.check(atlas, Order(realm=realm, kind=kind.name))
    except lookups.Hindrance:
        return False
    return True


def _menu(atlas: Atlas, realm: Realm) -> list[tuple[str, str, list[Kind]]]:
    possible = [kind for kind in KINDS.values() if _is_possible(atlas, realm, kind)]
    return [
        (front.capitalize() or "At home", f"realm-topic/{front or 'home-actions'}", kinds)
        for front in ("", *FRONTS)
        if (kinds := [kind for kind in possible if kind.front == front])
    ]


def _shown(atlas: Atlas, realm: Realm) -> list[dict[str, Any]]:
    return [
        {"order": order, "text": words.describe(atlas, order), "price": hindrances.price(atlas, order).total}
        for order in lookups.orders_of(atlas, realm)
    ]


@register.simple_tag
def economics_panel(atlas: Atlas, realm: Realm, viewer: Member) -> dict[str, Any] | None:
    if atlas.world.phase not in (Phase.ORDERS, Phase.DEFENCE) or not atlas.runs(viewer, realm):
        return None
    is_defence = atlas.world.phase == Phase.DEFENCE
    may_order = viewer.is_gm or not is_defence
    spent = lookups.actions_spent(atlas, realm)
    coming = [
        (order, words.warning(atlas, order)) for order in lookups.orders_against(atlas, realm) if is_defence
    ]
    others = [each for each in atlas.realms if viewer.is_gm and each != realm]
    return {
        "is_defence": is_defence,
        "may_order": may_order,
        "spent": spent,
        "left": max(0, ACTIONS_A_TURN - spent.total),
        "orders": _shown(atlas, realm),
        "menu": _menu(atlas, realm) if may_order else [],
        "deals": [each for each in coming if each[0].sort.is_deal],
        "attacks": [(order.sort.front, text) for order, text in coming if not order.sort.is_deal],
        "has_reaction": lookups.has_reaction(atlas, realm),
        "stance": lookups.stance_of(atlas, realm),
        "penalty": lookups.front_penalty(atlas, realm).total,
        "others": [(each, shown) for each in others if (shown := _shown(atlas, each))],
    }


@register.simple_tag
def economics_standing(atlas: Atlas, realm: Realm, viewer: Member) -> dict[str, Any] | None:
    if not atlas.runs(viewer, realm):
        return None
    found = [each for each in lookups.networks_in(atlas, realm) if each.is_discovered]
    standing: dict[str, Any] = {
        "resources": [
            (each, atlas.get(Settlement, each.settlement_id)) for each in lookups.resources_of(atlas, realm)
        ],
        "routes": atlas.partners(realm, Bond.Kind.TRADE),
        "mercenaries": atlas.flags(realm, "mercenaries"),
        "networks": [(each, atlas.get(Settlement, each.settlement_id)) for each in found],
    }
    return standing if any(standing.values()) else None
