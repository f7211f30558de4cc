from tests.access.table import ANYONE, MEMBERS, page

ROWS = [
    page("site_rules", who=ANYONE),
    page("site_rule", "court", "knight", who=ANYONE),
    page("rules", who=MEMBERS),
    page("rule", "court", "knight", who=MEMBERS),
]
