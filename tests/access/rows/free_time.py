from play.free_time.rolled import free_time_rolls
from play.models import Discussion
from tests.access.table import GM, HOLDER, PLAYERS, form, tap, the
from tests.access.world import thing


@thing
def discussion(world):
    return Discussion.objects.create(
        campaign=world.campaign, kingdom=world.kingdom, game_session=1, prompt="Ducks?"
    )


FREE_TIME = (the.ended_affair, the.project, the.relation, the.subjects)
FORMS = (
    "give_action",
    "nurse_subjects",
    "petition_for_subjects",
    "replace_weapon",
    "something_else",
    "take_a_break",
    "tend_shields",
)
TAPS = ("buy_action", "sit_out")

ROWS = [
    *(form("roll", the.princess, kind.slug, who=HOLDER, needs=FREE_TIME) for kind in free_time_rolls()),
    *(form(name, the.princess, who=HOLDER, needs=FREE_TIME) for name in FORMS),
    *(tap(name, the.princess, who=HOLDER, needs=FREE_TIME) for name in TAPS),
    form("train", the.princess, who=HOLDER, needs=FREE_TIME, data={"track": "heart"}),
    tap("grant_actions", the.princess, who=GM, needs=FREE_TIME, data={"delta": 1}),
    tap("make_up_for_absence", the.princess, who=GM, needs=FREE_TIME),
    form("choose_obsession", the.princess, who=HOLDER),
    tap("start_discussion", the.kingdom, who=PLAYERS),
    form("change_prompt", the.discussion, who=PLAYERS),
    tap("reveal_discussion", the.discussion, who=PLAYERS),
    tap("reflect", the.princess, who=HOLDER, needs=(the.discussion,), data={"track": "heart"}),
]
