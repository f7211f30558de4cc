from play.models import Prop
from tests.access.table import GM, HOLDER, MEMBERS, PLAYERS, form, page, tap, the
from tests.access.world import thing
from tests.factories import AffairFactory


@thing
def hidden_affair(world):
    return AffairFactory(kingdom=world.kingdom, step="prepared", audience="")


@thing
def prop(world):
    return Prop.objects.create(
        campaign=world.campaign, affair=world.hidden_affair, kind="threat", name="Moths"
    )


ROWS = [
    tap("go_to_step", the.kingdom, who=GM, data={"step": "advancement"}),
    form("roll_stage", the.kingdom, who=GM),
    form("reroll_stage", the.kingdom, who=PLAYERS),
    tap("apply_stage", the.kingdom, who=GM),
    tap("waive_stage", the.kingdom, who=GM),
    page("affairs", who=MEMBERS, needs=(the.prop,)),
    form("prepare_affair", the.kingdom, who=GM),
    form("begin_affair", the.kingdom, who=GM),
    form("edit_affair", the.hidden_affair, who=GM),
    tap("reveal_affair", the.hidden_affair, who=GM),
    tap("discard_affair", the.hidden_affair, who=GM),
    form("add_prop", the.hidden_affair, "clock", who=GM),
    tap("reveal_prop", the.prop, who=GM),
    tap("remove_prop", the.prop, who=GM),
    form("begin_prepared", the.hidden_affair, who=GM),
    form("join_affair", the.affair, who=PLAYERS),
    form("join_affair", the.hidden_affair, who=GM, secret=True),
    form("table_roll", "engagement", who=PLAYERS),
    form("reroll_engagement", the.affair, who=PLAYERS),
    form("pick_up_treasure", the.affair, who=PLAYERS),
    form("end_affair", the.affair, who=GM),
    tap("share_aftermath", the.ended_affair, who=GM),
    form("apply_three", the.ended_affair, who=GM),
    form("adjust_step", the.ended_affair, "chaos", who=GM),
    tap("apply_step", the.ended_affair, "rewards", who=GM),
    tap("waive_step", the.ended_affair, "rewards", who=GM),
    tap("carry_actions_over", the.ended_affair, who=GM),
    form("roll_complication", the.ended_affair, who=GM),
    tap("shift_complication", the.ended_affair, who=PLAYERS, data={"delta": 1}),
    form("handle_trouble", the.trouble, who=GM),
    tap("spring_trouble", the.trouble, who=GM),
    form("pay_for_surge", the.trouble, who=GM),
    form("review", the.princess, who=HOLDER),
    form("adjust_ending", the.kingdom, who=GM),
    tap("roll_big_picture", the.clock, who=GM),
    page("latest_recap", who=MEMBERS, needs=(the.roll, the.relation)),
    page("recap", 1, who=MEMBERS),
    form("write_account", 1, who=PLAYERS, data={"account": "We won."}),
    tap("end_game_session", 1, who=GM),
]
