"""Showing the players a fortune roll or a table's row that a GM had kept secret."""

from campaigns.engine.kinds import move_kind
from campaigns.engine.move import Move
from campaigns.engine.refusals import Refused
from campaigns.models import Entry
from campaigns.rules.audience import EVERYONE
from campaigns.rules.lines import ref_about, sum_of
from play.models import Roll
from play.rolls.queries.secret_rolls import REVEAL, is_secret_roll, revealed_entries


@move_kind(REVEAL)
def reveal_roll(move: Move, entry: Entry) -> None:
    """Only its headline is told again. Its other lines may name a secret clock or complication."""
    move.require_gm()
    headline = entry.lines[0]
    if not is_secret_roll(entry.kind, headline):
        raise Refused("That is no secret roll.")
    if entry.undone:
        raise Refused("That roll has been amended or undone since.")
    if entry.ref in revealed_entries(move.actor):
        return
    move.rely_on(entry, "undone")
    for roll in move.all(Roll.objects.filter(campaign=move.campaign, ref=ref_about(headline, "roll"))):
        move.set(roll, audience=EVERYONE)
    move.gm_undo_only = True
    move.say(
        f"Revealed: {headline['text']}",
        sum_of(headline.get("reasons", [])),
        about=entry,
        dice=headline.get("dice"),
        rule=headline.get("rule", ""),
    )
