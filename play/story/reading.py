"""The chronicle, read for the rules that tell it. Any number of game sessions take the same few queries."""

from collections import defaultdict
from collections.abc import Collection
from dataclasses import dataclass
from datetime import datetime
from functools import cached_property

from django.db.models import Min, Q, QuerySet

from campaigns.access import visible
from campaigns.models import Entry, JournalEntry, Member
from campaigns.queries import ShownEntry
from campaigns.rules.audience import EVERYONE
from campaigns.rules.lines import Line, ref_about
from play.models import Affair, DroppedLine, Recap, Roll
from play.rolls.registry import KINDS
from play.story.rules.beats import Happening, Known, Sentence
from play.story.rules.telling import tell

TOPICS = "log recaps affairs journal"

# Free Time, advances and prep are done between evenings too, so they are not among these.
_PLAY = (
    *("roll_stage", "apply_stage", "begin_affair", "begin_prepared", "end_affair", "engage"),
    *("set_scene", "start_planned_scene", "roll_action", "roll_in_group", "cast_spell", "gather_information"),
)


def is_a_move_of_play(entry: ShownEntry) -> bool:
    return entry.kind in _PLAY and not entry.undone and not entry.is_secret


def moves_of_play(viewer: Member) -> QuerySet[Entry]:
    """The entries which show that an evening is under way."""
    return visible(viewer, Entry).filter(kind__in=_PLAY, undone=False, audience=EVERYONE)


@dataclass
class Annals:
    """Some game sessions, as one viewer may read them."""

    viewer: Member
    numbers: Collection[int]

    def _seen(self, lines: list[Line]) -> list[Line]:
        return [line for line in lines if self.viewer.sees(line["audience"])]

    @cached_property
    def _entries(self) -> QuerySet[Entry]:
        return visible(self.viewer, Entry).filter(game_session__in=self.numbers, undone=False)

    @cached_property
    def _affairs(self) -> dict[str, str]:
        return dict(visible(self.viewer, Affair).values_list("ref", "name"))

    @cached_property
    def sentences(self) -> dict[int, list[Sentence]]:
        """Those that the group has dropped are among them."""
        rolls = visible(self.viewer, Roll).filter(game_session__in=self.numbers)
        made = list(rolls.values_list("ref", "princess__ref", "princess__name", "kind"))
        moves = {ref: KINDS[kind].move.kind for ref, _, _, kind in made if kind in KINDS}
        people = visible(self.viewer, JournalEntry).filter(kind="person").values_list("ref", flat=True)
        rollers = {ref: princess for ref, princess, _, _ in made if princess}
        known = Known(self._affairs, set(people), rollers, {name for _, _, name, _ in made if name})
        happenings = defaultdict(list)
        rows = self._entries.values_list("game_session", "ref", "kind", "lines", "is_starred")
        for number, ref, kind, lines, is_starred in rows:
            seen = self._seen(lines)
            # An amended roll is told as the roll that it is.
            told_as = moves.get(ref_about(seen[0], "roll"), kind) if kind == "amend" else kind
            happenings[number].append(Happening(ref, told_as, seen, is_starred))
        return {number: tell(happenings[number], number, known) for number in self.numbers}

    @cached_property
    def dropped(self) -> set[tuple[str, str]]:
        return set(visible(self.viewer, DroppedLine).values_list("entry", "part"))

    def kept(self, number: int) -> list[Sentence]:
        return [each for each in self.sentences[number] if (each.entry, each.part) not in self.dropped]

    @cached_property
    def written(self) -> dict[int, Recap]:
        recaps = visible(self.viewer, Recap).filter(game_session__in=self.numbers)
        return {recap.game_session: recap for recap in recaps}

    @cached_property
    def titles(self) -> dict[int, str]:
        """The group's own, or else the name of the first affair that began or ended in it."""
        titles: dict[int, str] = {}
        entries = self._entries.filter(kind__in=("begin_affair", "begin_prepared", "end_affair"))
        for number, lines in entries.values_list("game_session", "lines"):
            for line in self._seen(lines):
                if ref_about(line, "affair") in self._affairs:
                    titles.setdefault(number, self._affairs[ref_about(line, "affair")])
        return titles | {number: recap.title for number, recap in self.written.items() if recap.title}

    @cached_property
    def dates(self) -> dict[int, datetime]:
        """When play began, or else when anything first happened."""
        entries = self._entries.filter(audience=EVERYONE).order_by().values_list("game_session")
        firsts = entries.annotate(play=Min("created_at", filter=Q(kind__in=_PLAY)), any=Min("created_at"))
        return {number: play or anything for number, play, anything in firsts}
