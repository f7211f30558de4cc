"""What follows for factions from another app's move, whichever move that was."""

from campaigns.engine.changes import snapshot
from campaigns.engine.move import Move
from campaigns.models import JournalEntry, Tie
from campaigns.rules.audience import GMS
from factions.models import KEY_PREFIX, Faction
from factions.moves.board import name_clocks
from kingdoms.models import Kingdom

# For each model whose change can rename a faction: the column that does so, and the way from the faction.
_RENAMERS = {
    Kingdom._meta.label_lower: ("name", "realm"),
    JournalEntry._meta.label_lower: ("name", "person"),
    Faction._meta.label_lower: ("person_id", "pk"),
}


def follow_renames(move: Move) -> None:
    """A relations clock is named after the kingdom or the person that its faction stands for."""
    for change in list(move.changes):
        column, link = _RENAMERS.get(change["model"], ("", ""))
        if change["op"] == "set" and column in change["new"]:
            for faction in Faction.objects.filter(**{link: change["pk"]}).select_related("realm", "person"):
                name_clocks(move, faction)


def announce_ties(move: Move) -> None:
    """A public tie can bring a faction into the players' sight, and with it every link to that faction."""
    for change in move.changes:
        if change["model"] != Tie._meta.label_lower:
            continue
        tie = move.find(Tie, change["pk"])
        values = snapshot(tie) if tie else change["old"]
        if any(values.get(end, "").startswith(KEY_PREFIX) for end in ("source", "target")):
            move.announce(Faction.topic, move.topics.get(Tie.topic, GMS))
