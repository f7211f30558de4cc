"""What entries do at once, beyond a kingdom's stats."""

from campaigns.engine.move import Move
from catalogue.rules.modifiers import Modifiers
from catalogue.rules.targets import Target
from kingdoms.models import Kingdom
from play.aftermath.moves.troubles import roll_extra_complications
from play.free_time.moves.activities import change_actions
from princesses.models import Princess
from princesses.moves import tracks
from princesses.queries import active

_PRINCESS_TARGETS = (
    Target.STRESS_NOW,
    Target.SPARK_NOW,
    Target.HEART_XP_NOW,
    Target.LASTING_HARM_NOW,
    Target.ACTIONS_NOW,
)


def on_at_once(move: Move, kingdom: Kingdom, modifiers: Modifiers, princess: Princess | None) -> None:
    """With no princess named, it happens to every princess of the kingdom."""
    if any(modifiers.sum(target).reasons for target in _PRINCESS_TARGETS):
        affected = [princess] if princess else move.all(active(kingdom))
        actions = modifiers.sum(Target.ACTIONS_NOW)
        for each in affected:
            tracks.change_at_once(move, each, modifiers)
            if actions.total:
                change_actions(move, each, actions)
    roll_extra_complications(move, kingdom, modifiers.sum(Target.COMPLICATIONS_NOW))
