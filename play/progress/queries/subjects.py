"""What a subject group has had in the Free Time that is under way."""

from kingdoms.models import Kingdom, Subject
from play.models import Affair, Mark
from play.progress.queries.evening import current_affair

# The names of marks.
SUBJECTS_ACTED = "subjects-acted"
SUBJECTS_NURSED = "subjects-nursed"

BEFORE_FREE_TIME = ("affair", "rewards", "chaos", "complications")


def subjects_free_time(kingdom: Kingdom) -> Affair | None:
    """The affair whose Free Time a subject group's work now counts against, if any."""
    affair = current_affair(kingdom)
    return affair if affair and affair.step not in BEFORE_FREE_TIME else None


def turn_of(affair: Affair, subject: Subject) -> str:
    """A mark's detail. It names the affair, since one Free Time can span two game sessions."""
    return f"{affair.ref}:{subject.ref}"


def has_had(name: str, affair: Affair, subject: Subject) -> bool:
    return Mark.objects.filter(kingdom=affair.kingdom_id, name=name, detail=turn_of(affair, subject)).exists()
