from tests.access.table import GM, MEMBERS, form, page, tap, the

ROWS = [
    page("chronicle_csv", who=MEMBERS, needs=(the.entry,)),
    form("view_as", who=GM, data={"member": the.holder}),
    tap("back_to_gm", who=MEMBERS),
    page("gm_screen", who=GM, needs=(the.princess, the.secret_clock)),
    page("display", who=MEMBERS, needs=(the.princess, the.roll)),
    page("kingdom_display", the.kingdom, who=MEMBERS),
]
