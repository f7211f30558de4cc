from tests.access.table import GM, MEMBERS, PLAYERS, form, page, tap, the

ROWS = [
    page("story", who=MEMBERS),
    page("story_book", who=MEMBERS),
    page("princess_story", the.princess, who=MEMBERS),
    page("recap_lines", 1, who=PLAYERS),
    form("retitle_recap", 1, who=PLAYERS, data={"title": "The goose"}),
    tap("drop_recap_line", the.entry, who=PLAYERS, data={"part": "1"}),
    tap("drop_recap_line", the.secret_entry, who=GM, secret=True, data={"part": "1"}),
    tap("restore_recap_line", the.entry, who=PLAYERS, data={"part": "1"}),
    tap("dismiss_previously", 1, who=MEMBERS),
]
