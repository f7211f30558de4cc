"""A Stress limit that falls to a princess's Stress, or below it, as when her kingdom loses Heartful."""

from campaigns.engine.changes import touches
from campaigns.engine.kinds import move_kind
from campaigns.engine.move import Move
from catalogue.rules.targets import Target
from kingdoms.models import Kingdom
from kingdoms.moves.caps import bears_on
from princesses.models import Princess
from princesses.moves.tracks import last_scar_warning, owe_scar, read_sheet, require_holder

_WHAT_GIVES_HER_ENTRIES = {Princess: ("kingdom_id", "court"), Kingdom: ("focus",)}
"""The fields that decide which rule entries bear on a sheet, besides the rows that hold entries."""


@move_kind("reach_stress_limit")
def reach_stress_limit(move: Move, princess: Princess) -> None:
    require_holder(move, princess)
    sheet = read_sheet(move, princess)
    if not sheet.is_at_stress_limit:
        return
    facts = f"{princess.stress} Stress, and her limit is {sheet.stress_limit.total}"
    details = [
        f"She has {facts}. To spare her, go back and lower her Stress first.",
        *last_scar_warning(princess, sheet),
    ]
    move.confirm(f"This will give {princess.name} a heart scar.", details, "Give her the scar")
    owe_scar(move, princess)
    move.say(f"{princess.name} has {facts}, so it clears. A heart scar is owed", about=princess)


def on_move_ending(move: Move) -> None:
    has_other_entries = touches(move.changes, [], _WHAT_GIVES_HER_ENTRIES)
    if not (has_other_entries or bears_on(move, move.changes, Target.STRESS_LIMIT)):
        return
    for princess in move.all(move.campaign.princess_set.filter(retirement="", stress__gt=0)):
        # Any other princess's sheet offers the scar to whoever holds her.
        if princess.is_open_to(move.actor):
            reach_stress_limit(move, princess)
