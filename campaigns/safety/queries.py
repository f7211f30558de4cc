from dataclasses import dataclass
from functools import cached_property

from campaigns.access import visible
from campaigns.models import Boundary, Member

_HEADINGS = {
    Boundary.Kind.LINE: ("Lines", "These stay out of the story."),
    Boundary.Kind.VEIL: ("Veils", "These can happen, but out of sight."),
}


@dataclass
class SafetyPage:
    viewer: Member

    @cached_property
    def lists(self) -> list[tuple[str, str, list[Boundary]]]:
        """Each with its heading, and what it is for."""
        rows = list(visible(self.viewer, Boundary))
        return [(*words, [row for row in rows if row.kind == kind]) for kind, words in _HEADINGS.items()]
