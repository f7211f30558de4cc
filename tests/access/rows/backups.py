from tests.access.table import GM, page, tap

ROWS = [
    page("backups", who=()),
    page("rule_changes", who=GM),
    tap("dismiss_rule_changes", who=GM),
]
