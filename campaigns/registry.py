"""The one way for a lower app to reach a higher one. Apps fill it in `AppConfig.ready`."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from enum import Enum, StrEnum, auto
from typing import TYPE_CHECKING, Any

from django.urls import reverse

if TYPE_CHECKING:
    from campaigns.models import Campaign, CampaignRow, Member


class Event(Enum):
    CLOCK_FILLED = auto()
    """(move, clock, spare ticks)"""
    CLOCK_EMPTIED = auto()
    """(move, clock)"""
    CHAOS_OVERFLOWED = auto()
    """(move, kingdom)"""
    AFFAIR_LEFT = auto()
    """(move, affair): its kingdom's next affair is about to begin"""
    AT_ONCE = auto()
    """(move, kingdom, modifiers, princess or None for all): entries act at a moment, beyond kingdom stats"""
    TALLY = auto()
    """(move, kingdom, name, amount): something happened that the end of the game session asks about"""
    PRINCESS_TALLY = auto()
    """(move, princess, name): the same for a princess"""
    STOPPED_PLAYING = auto()
    """(move, member): the member has left, or has become a watcher"""
    ENTRY_CHANGED = auto()
    """(move, entry, the names of the fields): a journal entry was edited or revealed"""
    ENTRY_LEAVING = auto()
    """(move, entry): a public journal entry is being hidden or removed, or is no longer a person"""
    MOVE_ENDING = auto()
    """(move): it has made all its own changes, which may have lowered a cap"""


handlers: defaultdict[Event, list[Callable[..., None]]] = defaultdict(list)
"""Run inside the move that raised the event."""


class Fact(StrEnum):
    """What only a higher app knows. Each is given with its function's arguments and result."""

    ENEMIES = auto()
    """(kingdom) -> the names of those that it is at war with"""
    HOME_KINGDOM = auto()
    """(viewer) -> the reference of the kingdom that the viewer's princess lives in"""
    PRINCESSES_WITHOUT_PLAYERS = auto()
    """(viewer) -> how many imported princesses this viewer could give out"""
    FOLLOW_UPS = auto()
    """(viewer, entries) -> each entry, paired with what the viewer can still do about it, or with None"""
    LATEST_ROLL = auto()
    """(viewer) -> a banner for the newest roll, which names its own `template`, or None"""
    SCENE_TERMS = auto()
    """(princess) -> the position and effect of the princess's rolls, in words"""
    PORTRAIT = auto()
    """(viewer, the reference of a princess) -> her portrait as a `Showing`, or None"""
    FIGURES = auto()
    """(viewer) -> each princess and faction that the viewer may see, as a `Figure`"""
    PARTS_PLAYED = auto()
    """(viewer, person) -> where she is a threat, a contact or an expert. It names its own `template`"""
    NEIGHBOURS = auto()
    """(viewer, kingdom) -> those at its borders, as its picture draws them"""
    KINGDOM_HISTORY = auto()
    """(viewer, kingdom) -> how it stood at the end of each game session, as far as that is known"""
    SEATS_WITH_RULE_NEWS = auto()
    """(user) -> the GM seats whose campaigns have rule changes that the user has not dismissed"""
    WEEK = auto()
    """(viewer) -> what waits for the viewer, and when the group meets next"""


facts: dict[str, Callable[..., Any]] = {}
"""The function that answers each `Fact`, and each `Count` of a modifier that needs a higher app."""


@dataclass(frozen=True)
class SearchItem:
    """Something that a search can find, with only what one viewer may read."""

    key: str
    """Names it for good, whatever it is called."""
    name: str
    url: Callable[[], str]
    text: Callable[[], str] = str
    """Like `url`, a function, since most items are listed only for their names."""
    also: Sequence[str] = ()
    """Other names that it answers to."""
    is_secret: bool = False
    opens_aside: bool = False


@dataclass(frozen=True, kw_only=True)
class Source:
    heading: str
    """Of its search results. Sources may share one."""
    label: str = ""
    """The word for one item, as in `[[princess: Wren]]`. Without a label, its items cannot be linked to."""
    rank: int = 50
    """The lowest comes first in results, and wins a name that several share."""
    game: str = ""
    """The side game that must be on."""


@dataclass(frozen=True, kw_only=True)
class ModelSource(Source):
    """A model's rows. `visible` decides who finds each row, and its `audience_for` who finds each field."""

    model: "type[CampaignRow]"
    url: Callable[[Any], str]
    name: Callable[[Any], str] = str
    fields: Sequence[str] = ()
    """Searched, beside its name."""
    tidy: Callable[[str], str] = str
    """From a field's value to the text that is read."""
    name_column: str = ""
    """The column of its `name`, if its rows pile up. A link then reads whole rows only if a name matches."""
    also: Callable[[Any], Sequence[str]] = lambda row: ()
    """A row's other names."""
    related: Sequence[str] = ()
    """Foreign keys that `name` and `url` follow."""
    only: dict[str, Any] = field(default_factory=dict)


@dataclass(frozen=True, kw_only=True)
class ListSource(Source):
    """Items that are not rows, such as rules."""

    items: "Callable[[Member], Iterable[SearchItem]]"


sources: list[ModelSource | ListSource] = []
"""What links and search know of."""


@dataclass(frozen=True, kw_only=True)
class Limit:
    """A limit that moves enforce, such as three orders a turn. An undo that would break it is refused."""

    models: "Sequence[type[CampaignRow]]"
    """Those whose rows can break it, by coming, going or changing."""
    fields: "Mapping[type[CampaignRow], Sequence[str]]" = field(default_factory=dict)
    """Further models, of which only these fields bear on it."""
    breaches: "Callable[[Campaign], Mapping[str, int]]"
    """By how much each kingdom, realm or princess is over it, under a sentence that states the limit.

    Nothing or less is within it. The sentence is the key, so it must not hold the amount.
    """


limits: list[Limit] = []


class Reach(Enum):
    """How far a reminder may carry a `Todo`."""

    SITE = auto()
    """It is a secret, and is in no reminder."""
    MAIL = auto()
    """Only to the member herself."""
    CHANNEL = auto()
    """Also to the campaign's Discord channel."""


@dataclass(frozen=True, kw_only=True)
class Todo:
    """Something that waits for one member."""

    key: str
    """The same for as long as it waits, so that she is reminded of it once."""
    text: str
    button: str
    url: str
    is_dialog: bool = False
    is_on_table: bool = False
    """Whether another part of the table shows it already."""
    is_about_dates: bool = False
    reach: Reach = Reach.CHANNEL
    budget: Any = None
    """For Free Time, which is spent in the list itself."""


@dataclass(frozen=True, kw_only=True)
class TodoSource:
    """What a side game adds to a member's list, while it is on."""

    game: str
    topics: str
    todos: "Callable[[Member], Iterable[Todo]]"


todo_sources: list[TodoSource] = []


def path_to(row: "CampaignRow", name: str, *args: object, anchor: str = "") -> str:
    """The path of a page in the row's campaign."""
    return reverse(name, args=[row.campaign.slug, *args], fragment=anchor or None)
