from tests.access.table import GM, page, tap

ROWS = [
    page("inspire", who=GM),
    tap("keep_inspiration", "princess", who=GM),
]
