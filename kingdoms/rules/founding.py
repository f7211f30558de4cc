"""The steps of the guide that founds a kingdom, in order."""

STEPS = {
    "home": "Terrain and castle",
    "neighbours": "Neighbours",
    "favour": "First improvement",
    "grudge": "Second improvement",
    "boon": "A boon",
    "subjects": "Subjects",
}
