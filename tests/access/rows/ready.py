from tests.access.table import GM, form, page, tap, the

ROWS = [
    page("ready_affairs", who=GM, needs=(the.kingdom,)),
    form("import_affair", who=GM),
    tap("prepare_ready_affair", "party", who=GM, needs=(the.kingdom,)),
    page("export_affair", the.affair, who=GM),
    page("export_affair", the.hidden_affair, who=GM),
]
