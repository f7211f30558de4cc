from tests.access.table import GM, form, page, tap, the

ROWS = [
    page("prep", who=GM, needs=(the.relation, the.princess)),
    tap("pull_thread", "trouble-none", who=GM),
    form("turn_the_world", who=GM),
    form("send_rumours", who=GM),
]
