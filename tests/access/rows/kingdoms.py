from tests.access.table import GM, MEMBERS, form, page, tap, the
from tests.access.world import thing
from tests.factories import AssetFactory


@thing
def asset(world):
    return AssetFactory(kingdom=world.kingdom, rule="improvement/vault")


ROWS = [
    page("home_kingdom", who=MEMBERS),
    page("kingdom", the.kingdom, who=MEMBERS, needs=(the.asset,)),
    form("edit_kingdom", the.kingdom, who=GM),
    form("change_stat", the.kingdom, "treasure", who=GM, data={"delta": 1}),
    tap("nudge_stat", the.kingdom, "chaos", who=GM, data={"delta": 1}),
    form("add_asset", the.kingdom, "boon", who=GM),
    tap("remove_asset", the.asset, who=GM),
]
