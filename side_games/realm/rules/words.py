from side_games.realm.rules.actions import ACTIONS, FRONTS
from side_games.realm.rules.stats import STATS

TAGS = {
    "any": "Any check",
    **{name: f"{name.capitalize()} checks" for name in (*STATS, *FRONTS, "difficulty")},
    **ACTIONS,
}
"""What an edge can apply to."""


def applies_to(tags: str) -> str:
    return ", ".join(TAGS.get(tag, tag.replace("-", " ").capitalize()) for tag in tags.split())
