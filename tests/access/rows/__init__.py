"""Who may use each URL. Every module here has a list called `ROWS`, and is found by itself.

    page("princess", the.princess, who=MEMBERS)                             GET only
    form("change_stat", the.kingdom, "treasure", who=GM)                    GET and POST
    tap("tick_clock", the.project, who=HOLDER, data={"delta": 1})           POST only

The campaign's slug is added for you. `the.name` is a thing in the world (`tests/access/world.py`); a module
adds its own with `@thing`. Give `data` when only the move checks the right, so that the form is valid.
`secret=True` means that members who may not use it get a 404, not a 403. A URL may have several rows.
"""
