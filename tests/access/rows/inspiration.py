from tests.access.table import GM, page

ROWS = [
    page("inspire", who=GM),
]
