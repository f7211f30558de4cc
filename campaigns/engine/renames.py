"""Keeps old names, so that links outlast a rename by any move."""

from campaigns import registry
from campaigns.engine.changes import Change, model_of
from campaigns.engine.move import Move
from campaigns.models import CampaignRow, Entry, FormerName
from campaigns.search_items import key_of


def keep_former_names(move: Move) -> None:
    # An undo takes a former name away, or brings it back, with the rest of the move.
    if any(change["model"] == Entry._meta.label_lower for change in move.changes):
        return
    linked = {
        each.model for each in registry.sources if each.label and isinstance(each, registry.ModelSource)
    }
    for change in [each for each in move.changes if each["op"] == "set" and each["old"].get("name")]:
        row = move.find(model_of(change), change["pk"])
        if isinstance(row, CampaignRow) and type(row) in linked:
            known_to = _audience_before(move, change, row.audience_for(["name"]))
            move.create(FormerName, key=key_of(row), name=change["old"]["name"], audience=known_to)


def _audience_before(move: Move, rename: Change, now: str) -> str:
    """A GM may rename a secret as she reveals it, and the old name stays secret."""
    same_row = (
        each for each in move.changes if (each["model"], each["pk"]) == (rename["model"], rename["pk"])
    )
    return str(next((each["old"]["audience"] for each in same_row if "audience" in each["old"]), now))
