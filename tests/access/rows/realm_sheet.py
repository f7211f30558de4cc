from side_games.realm.models import (
    Bond,
    Edge,
    Effect,
    Hex,
    Holding,
    Leader,
    Realm,
    Settlement,
    SpyNetwork,
    World,
)
from tests.access.table import GM, HOLDER, MEMBERS, form, page, tap, the
from tests.access.world import thing


@thing
def sheet_realm(world):
    World.objects.get_or_create(campaign=world.campaign)
    return Realm.objects.create(campaign=world.campaign, name="Lanternfall", claimant=world.holder)


@thing
def sheet_neighbour(world):
    return Realm.objects.create(campaign=world.campaign, name="Thornmere")


def _own(world, model, **fields):
    return model.objects.create(campaign=world.campaign, realm=world.sheet_realm, **fields)


@thing
def sheet_leader(world):
    return _own(world, Leader, name="Wren")


@thing
def sheet_effect(world):
    return _own(world, Effect, name="Fog", stat="all", amount=-1, began=1)


@thing
def sheet_edge(world):
    return _own(world, Edge, name="Omens", tags="any", amount=1)


@thing
def sheet_holding(world):
    return _own(world, Holding, rule="realm-law/market-days")


@thing
def sheet_bond(world):
    return Bond.objects.create(
        campaign=world.campaign, kind="war", one=world.sheet_realm, other=world.sheet_neighbour
    )


@thing
def sheet_network(world):
    land = Hex.objects.create(
        campaign=world.campaign, column=20, row=20, terrain="realm-terrain/marsh", owner=world.sheet_neighbour
    )
    town = Settlement.objects.create(campaign=world.campaign, name="Briar", hex=land)
    return _own(world, SpyNetwork, settlement=town)


ON = {"needs": (the.games_on,)}
ROWS = [
    page("realm", who=MEMBERS, **ON),
    page("realm_page", the.sheet_realm, who=MEMBERS, **ON),
    page("realm_sheet_report", the.sheet_realm, 1, who=MEMBERS, **ON),
    page("realm_sheet_news", 1, who=MEMBERS, **ON),
    form("realm_sheet_found", who=GM, **ON),
    tap("realm_sheet_close", who=GM, **ON),
    tap("realm_sheet_undo", who=GM, **ON),
    tap("realm_sheet_ready", the.sheet_realm, who=HOLDER, **ON),
    *(
        form(f"realm_sheet_{name}", the.sheet_realm, who=HOLDER, **ON)
        for name in ("check", "gift", "new_leader")
    ),
    *(
        form(f"realm_sheet_{name}", the.sheet_realm, who=GM, **ON)
        for name in ("override", "new_effect", "new_edge", "new_holding", "new_bond", "new_network")
    ),
    form("realm_sheet_leader", the.sheet_leader, who=HOLDER, **ON),
    tap("realm_sheet_remove_leader", the.sheet_leader, who=HOLDER, **ON),
    *(
        form(f"realm_sheet_{kind}", getattr(the, f"sheet_{kind}"), who=GM, **ON)
        for kind in ("effect", "edge", "network")
    ),
    *(
        tap(f"realm_sheet_remove_{kind}", getattr(the, f"sheet_{kind}"), who=GM, **ON)
        for kind in ("effect", "edge", "holding", "bond", "network")
    ),
]
