from campaigns.picture_files import keep
from princesses.models import Belief, Hold, Item, Portrait
from tests.access.table import GM, HOLDER, MEMBERS, PLAYERS, form, page, tap, the
from tests.access.world import thing
from tests.factories import HarmFactory, PrincessFactory, TraitFactory
from tests.pictures import picture


@thing
def harm(world):
    return HarmFactory(princess=world.princess)


def _part(world, model, **fields):
    return model.objects.create(campaign=world.campaign, princess=world.princess, **fields)


@thing
def her_fairy(world):
    return TraitFactory(princess=world.princess, rule="companion/fairy")


@thing
def her_belief(world):
    return _part(world, Belief, text="Ducks are wise")


@thing
def her_hold(world):
    return _part(world, Hold, name="The mill")


@thing
def her_item(world):
    return _part(world, Item, name="Rope")


@thing
def painted_princess(world):
    _part(world, Portrait, picture=keep(world.princess.campaign, picture()))
    return world.princess


@thing
def retired_princess(world):
    return PrincessFactory(kingdom=world.kingdom, holder=world.holder, retirement="stays")


@thing
def claimable_princess(world):
    return PrincessFactory(kingdom=world.kingdom, is_claimable=True)


_HER_PARTS = (the.harm, the.her_fairy, the.her_belief, the.her_hold, the.her_item)

ROWS = [
    page(
        "princesses",
        who=MEMBERS,
        needs=(the.harm, the.second_princess, the.retired_princess, the.claimable_princess),
    ),
    page("choose_court", who=PLAYERS, needs=(the.kingdom,)),
    form("new_princess", "knight", who=PLAYERS, needs=(the.kingdom,)),
    page("princess", the.princess, who=MEMBERS, needs=_HER_PARTS),
    form("edit_princess", the.princess, who=HOLDER),
    tap("save_notes", the.princess, who=HOLDER, data={"notes": "Owes the miller"}),
    form("hand_over", the.princess, who=GM),
    tap("nudge_track", the.princess, "stress", who=HOLDER, data={"delta": 1}),
    form("advance", the.princess, "insight", who=HOLDER),
    form("advance", the.princess, "heart", who=HOLDER),
    form("take_scar", the.princess, who=HOLDER),
    tap("reach_stress_limit", the.princess, who=HOLDER),
    form("take_harm", the.princess, who=HOLDER, data={"level": 1}),
    tap("clear_harm", the.harm, who=HOLDER),
    form("describe_harm", the.harm, who=HOLDER),
    page("princess", the.retired_princess, who=MEMBERS),
    form("enter_princess", who=PLAYERS, needs=(the.kingdom,)),
    tap("save_private_notes", the.princess, who=HOLDER, data={"text": "Afraid of moths"}),
    form("change_specialty", the.princess, who=HOLDER),
    tap("taste_new_food", the.princess, who=HOLDER),
    page("portrait", the.painted_princess, who=MEMBERS),
    form("upload_portrait", the.princess, who=HOLDER),
    tap("remove_portrait", the.princess, who=HOLDER),
    form("lend_princess", the.princess, who=GM),
    tap("end_loan", the.princess, who=HOLDER),
    tap("claim_princess", the.claimable_princess, who=PLAYERS),
    tap("open_to_claim", the.princess, who=GM),
    tap("close_to_claim", the.claimable_princess, who=GM),
    form("place_bonus_dot", the.princess, "boon", "fighting-fierce", who=HOLDER),
    form("retire", the.princess, who=HOLDER),
    form("gain_companion", the.princess, who=HOLDER),
    *(form("add_trait", the.princess, kind, who=HOLDER) for kind in ("ability", "companion", "scar")),
    form("revise_trait", the.her_fairy, who=HOLDER),
    tap("remove_trait", the.her_fairy, who=HOLDER),
    tap("turn_to_gem", the.her_fairy, who=HOLDER),
    tap("restore_fairy", the.her_fairy, who=HOLDER),
    form("form_belief", the.princess, who=HOLDER),
    form("alter_belief", the.her_belief, who=HOLDER),
    tap("act_on_belief", the.her_belief, who=HOLDER),
    tap("shatter_belief", the.her_belief, who=HOLDER),
    tap("erase_belief", the.her_belief, who=HOLDER),
    form("gain_hold", the.princess, who=HOLDER),
    form("spend_hold", the.her_hold, who=HOLDER),
    tap("drop_hold", the.her_hold, who=HOLDER),
    form("add_item", the.princess, who=HOLDER),
    tap("remove_item", the.her_item, who=HOLDER),
    tap("lose_weapon", the.princess, who=HOLDER),
    tap("find_weapon", the.princess, who=HOLDER),
]
