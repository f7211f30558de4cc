from tests.access.table import GM, HOLDER, form, tap, the

FREE_TIME = (the.ended_affair, the.project, the.relation)

ROWS = [
    form("roll", the.princess, "indulge", who=HOLDER, needs=FREE_TIME),
    form("roll", the.princess, "calm", who=HOLDER, needs=FREE_TIME),
    form("roll", the.princess, "project", who=HOLDER, needs=FREE_TIME),
    form("roll", the.princess, "reach-out", who=HOLDER, needs=FREE_TIME),
    tap("draw_prompt", the.ended_affair, who=GM),
    form("train", the.princess, who=HOLDER, needs=FREE_TIME, data={"track": "heart"}),
    tap("buy_action", the.princess, who=HOLDER, needs=FREE_TIME),
    tap("grant_actions", the.princess, who=GM, needs=FREE_TIME, data={"delta": 1}),
    form("choose_obsession", the.princess, who=HOLDER),
    tap("reflect", the.princess, who=HOLDER, needs=FREE_TIME, data={"track": "heart"}),
]
