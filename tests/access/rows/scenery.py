from tests.access.table import MEMBERS, PLAYERS, form, page, the

ROWS = [
    form("arrange_building", the.asset, who=PLAYERS, data={"name": "The Piggy Bank"}),
    form("choose_terrain", the.kingdom, who=PLAYERS, data={"landscape": "candy"}),
    form("choose_crest", the.kingdom, who=PLAYERS),
    page("download_kingdom_picture", the.kingdom, who=MEMBERS),
    page("print_kingdom_picture", the.kingdom, who=MEMBERS),
    page("night_colours", who=MEMBERS),
]
