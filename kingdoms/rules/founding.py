"""The steps of the guide that founds a kingdom, in order."""

STEPS = {
    "home": "Terrain and castle",
    "neighbours": "Neighbours",
    "favour": "First improvement",
    "grudge": "Second improvement",
    "boon": "A boon",
    "subjects": "Subjects",
}
START = "start"
"""The page that makes the kingdom, which therefore never waits at it."""
ALL_STEPS = {START: "Name and patron", **STEPS}
