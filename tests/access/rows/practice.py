from tests.access.table import MEMBERS, page

ROWS = [page("practice", who=MEMBERS)]
