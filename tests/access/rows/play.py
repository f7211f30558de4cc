from play.models import Roll, Trouble
from play.moves.rolls import roll_action
from play.rules.rolls import ActionChoices
from tests.access.table import GM, HOLDER, MEMBERS, PLAYERS, form, page, tap, the
from tests.access.world import thing
from tests.factories import AffairFactory, KingdomFactory
from tests.table import play


@thing
def roll_entry(world):
    return play(world.holder, roll_action, world.princess, ActionChoices("flash", "risky"), dice=(4, 4))


@thing
def roll(world):
    return Roll.objects.get(campaign=world.roll_entry.campaign)


@thing
def affair(world):
    return AffairFactory(kingdom=world.kingdom)


@thing
def ended_affair(world):
    return AffairFactory(kingdom=world.kingdom, step="free-time")


@thing
def trouble(world):
    return Trouble.objects.create(campaign=world.campaign, kingdom=world.kingdom, name="Moths", text="Many.")


@thing
def young_kingdom(world):
    return KingdomFactory(campaign=world.campaign, founding="grudge")


BUSY = (the.second_princess, the.harm, the.clock, the.project, the.roll, the.ended_affair, the.trouble)
FREE_TIME = (the.ended_affair, the.project, the.relation)

ROWS = [
    page("table", who=MEMBERS),
    page("kingdom_table", the.kingdom, who=MEMBERS, needs=BUSY),
    form("found_kingdom", who=GM),
    form("move_in", who=GM),
    page("founding", the.young_kingdom, who=GM),
    form("founding_step", the.young_kingdom, "grudge", who=GM),
    tap("skip_founding_step", the.young_kingdom, "grudge", who=GM),
    form("set_up", the.kingdom, who=GM, needs=(the.relation, the.princess, the.clock)),
    form("fortune", who=PLAYERS, data={"pool": 2}),
    form("roll", the.princess, "action", who=HOLDER),
    form("roll", the.princess, "resist", who=HOLDER),
    form("roll", the.princess, "indulge", who=HOLDER, needs=FREE_TIME),
    form("roll", the.princess, "calm", who=HOLDER, needs=FREE_TIME),
    form("roll", the.princess, "project", who=HOLDER, needs=FREE_TIME),
    form("roll", the.princess, "reach-out", who=HOLDER, needs=FREE_TIME),
    form("amend", the.roll_entry, who=GM),
    form("apply_roll", the.roll, who=GM),
    form("begin_affair", the.kingdom, who=GM),
    form("end_affair", the.affair, who=GM),
    tap("go_to_step", the.ended_affair, who=GM, data={"step": "chaos"}),
    form("adjust_step", the.ended_affair, "rewards", who=GM),
    tap("apply_step", the.ended_affair, "rewards", who=GM),
    form("roll_complication", the.ended_affair, who=GM),
    tap("draw_prompt", the.ended_affair, who=GM),
    tap("settle_trouble", the.trouble, who=GM),
    tap("next_game_session", who=GM),
    form("train", the.princess, who=HOLDER, needs=FREE_TIME, data={"track": "heart"}),
    tap("buy_action", the.princess, who=HOLDER, needs=FREE_TIME),
    tap("grant_actions", the.princess, who=GM, needs=FREE_TIME, data={"delta": 1}),
    form("choose_obsession", the.princess, who=HOLDER),
    tap("reflect", the.princess, who=HOLDER, needs=FREE_TIME, data={"track": "heart"}),
]
