"""What this app's pages show. Each part is read only if a stale region asks for it."""

from dataclasses import dataclass
from functools import cached_property
from typing import Any

import segno
from django.utils.safestring import mark_safe

from campaigns import queries, registry
from campaigns.models import Entry, Invitation, Member
from campaigns.queries import ChronicleFilter, LogRow, ShownClock, ShownEntry

ENTRIES_PER_PAGE = 40
MOST_WEEKS = 20


@dataclass(frozen=True)
class HomePage:
    user: Any

    @cached_property
    def seats(self) -> list[Member]:
        return list(queries.seats_of(self.user))

    @property
    def seats_with_weeks(self) -> list[tuple[Member, Any]]:
        """Each week takes a dozen queries, so only the newest seats get theirs."""
        newest = sorted(self.seats, key=lambda seat: -seat.pk)[:MOST_WEEKS]
        week_of = registry.facts[registry.Fact.WEEK]
        for seat in newest:
            # From here until the reply, `read_once` remembers what it reads.
            seat.campaign.reads = {}
        return [(seat, week_of(seat) if seat in newest else None) for seat in self.seats]

    @cached_property
    def seats_with_rule_news(self) -> list[Member]:
        return list(registry.facts[registry.Fact.SEATS_WITH_RULE_NEWS](self.user))


@dataclass(frozen=True)
class ChroniclePage:
    viewer: Member
    before: Entry | None
    """The page holds the entries that are older than this one."""
    only: ChronicleFilter

    @cached_property
    def _entries(self) -> list[ShownEntry]:
        # One more than fits, which tells whether there is an older page.
        return queries.chronicle(self.viewer, ENTRIES_PER_PAGE + 1, self.before, self.only)

    @cached_property
    def rows(self) -> list[LogRow]:
        return queries.log_rows(self.viewer, self._entries[:ENTRIES_PER_PAGE])

    @property
    def older_page_ref(self) -> str:
        """The reference of this page's last entry, if any entry is older."""
        if len(self._entries) <= ENTRIES_PER_PAGE:
            return ""
        return self._entries[ENTRIES_PER_PAGE - 1].ref


@dataclass(frozen=True)
class OldClocksPage:
    viewer: Member

    @cached_property
    def clocks(self) -> list[ShownClock]:
        put_away = queries.table_clocks(self.viewer, put_away=True)
        return [queries.show_clock(self.viewer, clock) for clock in put_away]


@dataclass(frozen=True)
class InvitationLink:
    invitation: Invitation
    url: str

    @cached_property
    def qr_code(self) -> str:
        code = segno.make(self.url, micro=False)
        return mark_safe(code.svg_inline(omitsize=True, light="#fff", title="QR code of the invitation"))


@dataclass(frozen=True)
class ShownMember:
    member: Member
    is_viewer: bool
    can_change: bool
    """Whether the viewer may rename or remove this member."""


@dataclass(frozen=True)
class PeoplePage:
    viewer: Member
    origin: str
    """The scheme and host that invitation links start with."""

    @property
    def links_are_local(self) -> bool:
        """Whether they open only on the computer that runs the site."""
        _, _, host = self.origin.partition("//")
        return host.startswith(("127.0.0.1", "localhost"))

    @cached_property
    def links(self) -> list[InvitationLink]:
        invitations = queries.open_invitations(self.viewer)
        return [InvitationLink(each, self.origin + each.get_absolute_url()) for each in invitations]

    @cached_property
    def members(self) -> list[ShownMember]:
        shown = []
        for member in queries.members(self.viewer):
            is_viewer = member == self.viewer
            shown.append(ShownMember(member, is_viewer, can_change=is_viewer or self.viewer.is_gm))
        return shown

    @cached_property
    def princesses_without_players(self) -> int:
        return int(registry.facts[registry.Fact.PRINCESSES_WITHOUT_PLAYERS](self.viewer))
