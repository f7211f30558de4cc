from tests.access.table import MEMBERS, page, the

ROWS = [
    page("charts", who=MEMBERS),
    page("kingdom_charts", the.kingdom, who=MEMBERS),
    page("print_princess", the.princess, who=MEMBERS),
    page("print_kingdom", the.kingdom, who=MEMBERS),
    page("blank_princess", who=MEMBERS),
    page("blank_kingdom", who=MEMBERS),
]
