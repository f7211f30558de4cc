from tests.access.table import GM, HOLDER, MEMBERS, PLAYERS, form, page, tap, the
from tests.access.world import thing
from tests.factories import HarmFactory


@thing
def harm(world):
    return HarmFactory(princess=world.princess)


ROWS = [
    page("princesses", who=MEMBERS, needs=(the.harm, the.second_princess)),
    page("choose_court", who=PLAYERS, needs=(the.kingdom,)),
    form("new_princess", "knight", who=PLAYERS, needs=(the.kingdom,)),
    page("princess", the.princess, who=MEMBERS, needs=(the.harm,)),
    form("edit_princess", the.princess, who=HOLDER),
    tap("save_notes", the.princess, who=HOLDER, data={"notes": "Owes the miller"}),
    form("hand_over", the.princess, who=GM),
    tap("nudge_track", the.princess, "stress", who=HOLDER, data={"delta": 1}),
    form("advance", the.princess, "insight", who=HOLDER),
    form("advance", the.princess, "heart", who=HOLDER),
    form("take_scar", the.princess, who=HOLDER),
    form("take_harm", the.princess, who=HOLDER, data={"level": 1}),
    tap("clear_harm", the.harm, who=HOLDER),
]
