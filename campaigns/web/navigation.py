"""What the frame around every page of a campaign shows: its tabs, its menu and its banner."""

from dataclasses import dataclass

from campaigns.models import Member
from campaigns.web.paths import path_of


@dataclass(frozen=True)
class Tab:
    label: str
    url_name: str
    shortcut: str = ""
    also_current_on: tuple[str, ...] = ()
    """The URL names of the other pages that belong under it."""


GAMES = Tab("Games", "side_games")
PREP = Tab(
    "Prep",
    "prep",
    also_current_on=("prepare", "affairs", "ready_affairs", "inspire", "turn_the_world", "send_rumours"),
)
TABS = [
    Tab("Table", "table", "t", ("kingdom_table",)),
    PREP,
    Tab("Kingdom", "home_kingdom", "k", ("kingdom",)),
    Tab(
        "Princesses",
        "princesses",
        "p",
        ("princess", "new_princess", "choose_court", "begin_princess", "princess_step"),
    ),
    Tab("Factions", "factions", "f", ("kingdom_factions", "faction", "earlier_appearances")),
    Tab(
        "Story",
        "story",
        "h",
        (
            "chronicle",
            "older_chronicle",
            "recap",
            "latest_recap",
            "recap_lines",
            "princess_story",
            "charts",
            "kingdom_charts",
        ),
    ),
    Tab(
        "World",
        "journal",
        "j",
        (
            "journal_entry",
            "new_journal_entry",
            "edit_journal_entry",
            "revisions",
            "revision",
            "ties",
            "maps",
            "import_notes",
            "preview_notes",
            "map",
        ),
    ),
    GAMES,
    Tab("Rules", "rules", also_current_on=("rule", "homebrew")),
]


@dataclass(frozen=True)
class ShownTab:
    label: str
    path: str
    shortcut: str
    is_current: bool


@dataclass(frozen=True)
class Navigation:
    viewer: Member
    seat: Member
    """Who is logged in."""
    path: str
    url_name: str | None

    @property
    def tabs(self) -> list[ShownTab]:
        shown = []
        for tab in TABS:
            if tab is GAMES and not self.viewer.campaign.side_games:
                continue
            if tab is PREP and not self.viewer.is_gm:
                continue
            path = path_of(tab.url_name, self.viewer.campaign.slug)
            shown.append(ShownTab(tab.label, path, tab.shortcut, self._is_current(tab, path)))
        return shown

    def _is_current(self, tab: Tab, tab_path: str) -> bool:
        if tab is GAMES:
            # Each side game names its own pages, and they are all under this path.
            return self.path.startswith(tab_path)
        return self.url_name == tab.url_name or self.url_name in tab.also_current_on

    @property
    def offers_side_games(self) -> bool:
        """A GM goes there to turn the first one on."""
        return self.viewer.is_gm or bool(self.viewer.campaign.side_games)

    @property
    def is_viewing_as_player(self) -> bool:
        return self.seat.is_gm and not self.viewer.is_gm
