from tests.access.table import GM, HOLDER, LOGGED_IN, PLAYERS, form, page, tap, the

ROWS = [
    form("import_campaign", who=LOGGED_IN),
    page("export_campaign", who=GM, needs=(the.princess,)),
    page("give_out", who=GM),
    tap("open_all_to_claim", who=GM),
    form("import_princess", who=PLAYERS, needs=(the.kingdom,)),
    page("export_princess", the.princess, who=HOLDER),
]
