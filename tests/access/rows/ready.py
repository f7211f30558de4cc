from tests.access.table import GM, page, the

ROWS = [
    page("export_affair", the.affair, who=GM),
    page("export_affair", the.hidden_affair, who=GM, secret=True),
]
