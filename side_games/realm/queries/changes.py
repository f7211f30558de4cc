"""What an edit changed, in the game's words. A field's name and its stored value mean little in a report."""

from typing import Any

from campaigns.rules.sums import counted, signed
from side_games.realm.models import Edge, Effect, Leader, Realm, Settlement
from side_games.realm.rules.stats import ALL, STATS
from side_games.realm.rules.words import applies_to

_LABELS = {
    **{stat: stat.capitalize() for stat in STATS},
    "silent_turns": "turns without a proclamation",
    "stat": "applies to",
    "tags": "applies to",
    "amount": "modifier",
}
# What is said when it becomes true, and when it becomes false.
_SWITCHES = {
    "gives_advantage": ("gives advantage", "gives no advantage"),
    "is_used_up": ("the first check uses it up", "checks do not use it up"),
    "is_ruler": ("rules the realm", "no longer rules the realm"),
    "is_npc": ("is not a player's character", "is a player's character"),
}
_WHEN_EMPTIED = {
    "turns_left": "lasts until it is removed",
    "last_turn": "never runs out",
    "against": "against anyone",
    "office": "holds no office now",
    "mayor": "has no mayor now",
}
_WHEN_FILLED = {
    "last_turn": "runs out after turn {}",
    "against": "only against {}",
    "office": "takes office as {}",
    "mayor": "{} becomes mayor",
}


def _shown(name: str, value: Any) -> str:
    if name == "stat":
        return "all stats" if value == ALL else str(value).capitalize()
    if name == "tags":
        return applies_to(value)
    if name == "amount":
        return signed(value)
    if name == "colour":
        # The form counts them from 1.
        return str(value + 1)
    return str(value)


def _change(name: str, old: Any, new: Any) -> str:
    if name in _SWITCHES:
        if_true, if_false = _SWITCHES[name]
        return if_true if new else if_false
    if name in _WHEN_EMPTIED and new in (None, ""):
        return _WHEN_EMPTIED[name]
    if name in _WHEN_FILLED and old in (None, ""):
        return _WHEN_FILLED[name].format(new)
    if name == "turns_left" and old is None:
        return f"lasts this turn and {counted(new, 'more turn')}"
    label = _LABELS.get(name, name.replace("_", " "))
    return f"{label} {_shown(name, old)} → {_shown(name, new)}"


def describe(row: Realm | Effect | Edge | Leader | Settlement, before: dict[str, Any]) -> str:
    """`before` is what `revise` returned."""
    return ", ".join(_change(name, old, getattr(row, name)) for name, old in before.items())
