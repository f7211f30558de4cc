"""Which of a GM's secret rolls can still be revealed."""

from campaigns.models import Entry, Member
from campaigns.reads import read_once
from campaigns.rules.audience import EVERYONE
from campaigns.rules.lines import Line, ref_about

# Kinds of move. The queries need them too, and cannot import the moves.
DRAW = "roll_table"
REVEAL = "reveal_roll"


def is_secret_roll(kind: str, headline: Line) -> bool:
    """Whether an entry of this kind, with this first line, is a secret roll or a secret draw from a table."""
    is_a_roll = kind == DRAW or bool(ref_about(headline, "roll"))
    return is_a_roll and headline["audience"] != EVERYONE


@read_once
def revealed_entries(gm: Member) -> set[str]:
    """Their references."""
    reveals = Entry.objects.filter(campaign=gm.campaign_id, kind=REVEAL, undone=False)
    return {ref_about(lines[0], "entry") for lines in reveals.values_list("lines", flat=True)}
