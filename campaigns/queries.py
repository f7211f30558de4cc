"""Members, invitations, clocks and the chronicle, as one viewer may read them."""

from dataclasses import dataclass
from datetime import datetime
from functools import cache
from itertools import dropwhile, islice
from typing import Any

from django.apps import apps
from django.db.models import Q, QuerySet
from django.utils import timezone

from campaigns import registry
from campaigns.access import visible
from campaigns.engine.kinds import ANONYMOUS_KINDS, QUIET_KINDS, UNSIGNED_KINDS
from campaigns.models import Clock, Entry, Invitation, Member, Tracked
from campaigns.people import seats_held_by
from campaigns.reads import read_once
from campaigns.rules.audience import EVERYONE
from campaigns.rules.chronicle_kinds import STARRED, TALK, kinds_of
from campaigns.rules.lines import Line


def seats_of(user: Any) -> QuerySet[Member]:
    seats = Member.objects.filter(user=user, removed_at=None, campaign__deleted_at=None)
    return seats.select_related("campaign")


def members(viewer: Member) -> QuerySet[Member]:
    return visible(viewer, Member).filter(removed_at=None)


def _is_open() -> Q:
    return Q(revoked=False) & (Q(expires_at=None) | Q(expires_at__gt=timezone.now()))


def open_invitation(token: str) -> Invitation | None:
    return (
        Invitation.objects.filter(_is_open(), token=token, campaign__deleted_at=None)
        .select_related("campaign")
        .first()
    )


def open_invitations(viewer: Member) -> QuerySet[Invitation]:
    return visible(viewer, Invitation).filter(_is_open()).reverse()


@dataclass(frozen=True)
class ShownClock:
    """As much of a clock as one viewer may know."""

    ref: str
    name: str
    visibility: str
    can_change: bool = False
    kind: str = ""
    filled: int | None = None
    segments: int | None = None
    when_full: str = ""


def show_clock(viewer: Member, clock: Clock) -> ShownClock:
    if not viewer.sees(clock.count_audience):
        return ShownClock(clock.ref, clock.name, clock.visibility)
    return ShownClock(
        ref=clock.ref,
        name=clock.name,
        visibility=clock.visibility,
        can_change=clock.is_run_by(viewer),
        kind=clock.kind,
        filled=clock.filled,
        segments=clock.segments,
        when_full=clock.when_full,
    )


def table_clocks(viewer: Member, put_away: bool = False) -> QuerySet[Clock]:
    return visible(viewer, Clock).filter(part_of="", put_away=put_away)


@read_once
def clocks_on_the_table(viewer: Member) -> list[Clock]:
    return list(table_clocks(viewer))


def running_clocks(viewer: Member) -> list[ShownClock]:
    """Those of the table's Clocks panel. The big picture's are shown with the factions."""
    clocks = [clock for clock in clocks_on_the_table(viewer) if clock.kind != Clock.Kind.BIG_PICTURE]
    return [show_clock(viewer, clock) for clock in clocks]


def countable_clocks(viewer: Member) -> list[Clock]:
    """Those on the table whose segments the viewer may see, and so may aim a roll at."""
    return [clock for clock in table_clocks(viewer) if viewer.sees(clock.count_audience)]


@dataclass(frozen=True)
class ShownEntry:
    """A chronicle entry, with only the lines that one viewer may read."""

    ref: str
    kind: str
    actor: str
    created_at: datetime
    game_session: int
    lines: list[Line]
    undone: bool
    can_undo: bool
    is_secret: bool
    is_starred: bool

    @property
    def is_undo(self) -> bool:
        return self.kind == Entry.UNDO

    @property
    def is_talk(self) -> bool:
        return "speaker" in self.lines[0]

    @property
    def can_be_starred(self) -> bool:
        return self.kind not in QUIET_KINDS and not self.is_undo

    @property
    def roll_line(self) -> Line | None:
        return next((line for line in self.lines if "dice" in line), None)

    @property
    def after_the_dice(self) -> str:
        """What came of a roll on a random table, whose faces alone say nothing."""
        from_the_dice = dropwhile(lambda line: "dice" not in line, self.lines)
        return " · ".join(line["text"] for line in islice(from_the_dice, 1, None))

    def about(self, model_name: str) -> str:
        """The reference of the first such row that its lines name."""
        named = (line["about"] for line in self.lines if "about" in line)
        return next((ref for name, ref in named if name == model_name), "")


def _kinds_with_no_author(viewer: Member) -> set[str]:
    return ANONYMOUS_KINDS if viewer.is_gm else ANONYMOUS_KINDS | UNSIGNED_KINDS


def author_of(viewer: Member, entry: Entry) -> str:
    if entry.kind in _kinds_with_no_author(viewer):
        return "The table"
    return entry.actor.name


_READ_TO_SHOW_AN_ENTRY = (
    *("campaign", "ref", "kind", "actor__name", "created_at", "game_session", "lines", "audience"),
    *("undone", "undo_schema", "gm_undo_only", "is_starred"),
)


def show_entry(viewer: Member, entry: Entry) -> ShownEntry:
    return ShownEntry(
        ref=entry.ref,
        kind=entry.kind,
        actor=author_of(viewer, entry),
        created_at=entry.created_at,
        game_session=entry.game_session,
        lines=[line for line in entry.lines if viewer.sees(line["audience"])],
        undone=entry.undone,
        can_undo=entry.may_be_undone_by(viewer),
        is_secret=entry.audience != EVERYONE,
        is_starred=entry.is_starred,
    )


LogRow = tuple[ShownEntry, Any]
"""An entry, and its follow-up or None. A follow-up names the `template` that draws its buttons."""


def log_rows(viewer: Member, entries: list[ShownEntry]) -> list[LogRow]:
    """What `campaigns/_entries.html` draws."""
    return list(registry.facts[registry.Fact.FOLLOW_UPS](viewer, entries))


@cache
def _topics_by_model() -> dict[str | None, str]:
    return {model._meta.model_name: model.topic for model in apps.get_models() if issubclass(model, Tracked)}


def _kinds(viewer: Member, move: str, lines: list[Line], news: dict[str, Any]) -> list[str]:
    seen = [line for line in lines if viewer.sees(line["audience"])]
    topics = {topic for topic, seen_by in news.get("topics", {}).items() if viewer.sees(seen_by)}
    topics |= {_topics_by_model().get(line["about"][0], "") for line in seen if "about" in line}
    if any("speaker" in line for line in seen):
        topics = {TALK}
    return kinds_of(topics, has_dice=any("dice" in line for line in seen), is_undo=move == Entry.UNDO)


def kinds_seen(viewer: Member, entry: Entry) -> list[str]:
    """Judged by what this viewer was told of it, so that a kind never hints at a secret line."""
    kinds = _kinds(viewer, entry.kind, entry.lines, entry.news)
    return [STARRED, *kinds] if entry.is_starred else kinds


@dataclass(frozen=True)
class ChronicleFilter:
    """Which entries of the chronicle are wanted."""

    game_session: int | None = None
    person: Member | None = None
    kind: str = ""
    skips_quiet: bool = False


NO_FILTER = ChronicleFilter()


def filtered_entries(
    viewer: Member, limit: int, before: Entry | None = None, only: ChronicleFilter = NO_FILTER
) -> QuerySet[Entry]:
    """Newest first. They still hold every line: a page gets them through `show_entry`."""
    entries = visible(viewer, Entry).order_by("-pk")
    if before is not None:
        entries = entries.filter(pk__lt=before.pk)
    if only.game_session is not None:
        entries = entries.filter(game_session=only.game_session)
    if only.person is not None:
        entries = entries.filter(actor__in=seats_held_by(viewer, only.person))
        entries = entries.exclude(kind__in=_kinds_with_no_author(viewer))
    if only.skips_quiet:
        entries = entries.exclude(kind__in=QUIET_KINDS)
    if only.kind == STARRED:
        entries = entries.filter(is_starred=True)
    elif only.kind:
        # Kinds differ from viewer to viewer, so no column holds them. Reading stops at the last one needed.
        rows = entries.values_list("pk", "kind", "lines", "news").iterator(chunk_size=200)
        matches = (pk for pk, move, lines, news in rows if only.kind in _kinds(viewer, move, lines, news))
        entries = entries.filter(pk__in=list(islice(matches, limit)))
    return entries.select_related("actor").defer("undo_data", "relied_on", "folded")[:limit]


def chronicle(
    viewer: Member, limit: int, before: Entry | None = None, only: ChronicleFilter = NO_FILTER
) -> list[ShownEntry]:
    entries = filtered_entries(viewer, limit, before, only).only(*_READ_TO_SHOW_AN_ENTRY)
    return [show_entry(viewer, entry) for entry in entries]
