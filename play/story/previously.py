"""What opens an evening: the last recap in brief, and any before it that the viewer missed."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property

from campaigns.access import visible
from campaigns.models import Member
from campaigns.queries import ShownEntry
from play.models import Affair, Dismissal
from play.story.absence import missed_by
from play.story.reading import TOPICS, Annals, is_a_move_of_play, moves_of_play
from play.story.recaps import ShownRecap

MOST_RECAPS = 3


@dataclass
class Previously:
    viewer: Member
    newest: Callable[[], list[ShownEntry]] = list
    """Gives the entries that the page shows anyway, if it has a log."""

    topics = f"{TOPICS} princesses"

    @property
    def last(self) -> int:
        return self.viewer.campaign.game_session - 1

    @property
    def _is_due(self) -> bool:
        """Once play has begun, this takes one query at most."""
        if any(is_a_move_of_play(each) and each.game_session > self.last for each in self.newest()):
            return False
        if not self.last or moves_of_play(self.viewer).filter(game_session=self.last + 1).exists():
            return False
        dismissals = visible(self.viewer, Dismissal).filter(member=self.viewer.pk, game_session=self.last)
        return not dismissals.exists()

    @cached_property
    def missed(self) -> list[int]:
        """The game sessions since she was last there, oldest first."""
        missed = missed_by(self.viewer)
        first = self.last + 1
        while first - 1 in missed:
            first -= 1
        return list(range(first, self.last + 1))

    @property
    def more_missed(self) -> int:
        return len(self.missed[:-MOST_RECAPS])

    @cached_property
    def recaps(self) -> list[ShownRecap]:
        if not self._is_due:
            return []
        annals = Annals(self.viewer, self.missed[-MOST_RECAPS:] or [self.last])
        recaps = (ShownRecap(annals, number) for number in annals.numbers)
        return [each for each in recaps if each.brief or each.recap.account]

    @property
    def is_folded(self) -> bool:
        """An affair that carries on from last time needs the first screen."""
        return visible(self.viewer, Affair).filter(step="affair").exists()
