"""What pages take for granted of a field, beyond what its model declares.

A new model needs nothing here. Its `choices`, `validators` and constraints are checked as they stand.
"""

from typing import Annotated, Any, Literal

from pydantic import AfterValidator, Field, Strict, StrictInt, TypeAdapter, with_config
from typing_extensions import TypedDict

from campaigns import limits
from campaigns.journal.forms import PICTURE_SIDE
from campaigns.models import Entry
from campaigns.rules.audience import union
from campaigns.rules.lines import REF_PATTERN, STRICT, Amount, Audience, Line, Ref, StoredReason
from catalogue.models import Homebrew
from catalogue.rules.actions import ACTIONS
from catalogue.rules.entries import KINDS
from dice.service import LARGEST_POOL, read_pool
from kingdoms.rules.stats import STATS
from play.models import Roll
from play.moves.founding import STEPS as FOUNDING_STEPS
from play.rules.rolls import POSITIONS
from princesses.forms.sheet import PORTRAIT_SIDE
from princesses.rules.sheet import XP_TRACKS
from pw_site.archives.limits import GAME_SESSIONS

PICTURES = {"campaigns.picture.data": PICTURE_SIDE, "princesses.portrait.picture": PORTRAIT_SIDE}
"""The fields that hold WebP in base64, each with its longest side."""
MOST_ROWS = dict.fromkeys(
    ("kingdoms.kingdom", "princesses.princess", "catalogue.homebrew", "campaigns.journalentry"),
    4 * limits.ROWS,
)
"""Pages list these whole."""


def _one_of(*known: str) -> Any:
    return Literal[known]


def _key(*kinds: str, optional: bool = False) -> Any:
    return Annotated[str, Field(pattern=f"^(({'|'.join(kinds)})/[a-z0-9-]{{1,60}}){'?' * optional}$")]


def _between(low: int, high: int) -> Any:
    return Annotated[int, Field(ge=low, le=high)]


Faces = Annotated[list[Annotated[StrictInt, Field(ge=1, le=6)]], Field(max_length=LARGEST_POOL + 2)]


@with_config(STRICT)
class News(TypedDict, total=False):
    topics: dict[str, Audience]
    reseated: list[Ref]


@with_config(STRICT)
class Closing(TypedDict, total=False):
    stats: dict[str, Amount]
    relations: dict[str, Annotated[int, Field(ge=-3, le=3)]]
    open: list[str]


def _whole_or_empty(closing: Closing) -> Closing:
    if closing and len(closing) < len(Closing.__annotations__):
        raise ValueError("It needs stats, relations and open, or none of them")
    if not closing.get("stats", {}).keys() <= STATS.keys():
        raise ValueError("It names a stat that no kingdom has")
    return closing


def _each(shape: Any, *labels: str) -> dict[str, Any]:
    return dict.fromkeys(labels, shape)


_SHAPES: dict[str, Any] = {
    # A bare name stands for that field of any model.
    "ref": Ref,
    "audience": Audience,
    "game_session": _between(0, GAME_SESSIONS),
    "campaigns.campaign.game_session": _between(1, GAME_SESSIONS),
    "campaigns.entry.lines": Annotated[list[Line], Field(min_length=1)],
    "campaigns.entry.news": News,
    "campaigns.journalentry.links": dict[str, str],
    **_each(
        Annotated[str, Field(max_length=limits.NOTES)],
        "campaigns.journalentry.text",
        "campaigns.revision.text",
    ),
    "kingdoms.kingdom.focus": _key("focus"),
    "kingdoms.kingdom.founding": _one_of("", *FOUNDING_STEPS),
    "kingdoms.asset.rule": _key("improvement", "boon", "measure"),
    "kingdoms.quirk.rule": _key("strength", "weakness"),
    "princesses.princess.court": _key("court"),
    "princesses.princess.portrait_stamp": Annotated[str, Field(pattern=f"^({REF_PATTERN})?$")],
    "princesses.trait.rule": _key("ability", "companion", "scar"),
    "princesses.trait.options": list[str],
    "play.roll.choices": dict[str, Any],
    "play.roll.faces": Faces,
    "play.roll.tags": list[str],
    "play.roll.position": _one_of("", *POSITIONS),
    **_each(
        _one_of(*POSITIONS), "play.scene.position", "play.proposal.position", "play.groupaction.position"
    ),
    "play.proposal.action": _one_of("", *ACTIONS),
    "play.groupaction.action": _one_of(*ACTIONS),
    "play.reflection.track": _one_of(*XP_TRACKS),
    "play.appliedstep.sums": list[Annotated[tuple[str, list[StoredReason]], Strict(False)]],
    "play.sitting.phase": _one_of("stage", "play", "advancement"),
    "play.sitting.stage_dice": Faces,
    "play.sitting.triggers": dict[str, Amount],
    "play.sitting.closing": Annotated[Closing, AfterValidator(_whole_or_empty)],
    # These are drawn pip by pip, or become dice.
    **_each(
        _between(-LARGEST_POOL // 4, LARGEST_POOL // 4),
        *("princesses.princess.stress", "princesses.princess.healing", "factions.faction.tier"),
        *("play.aid.dice", "play.prop.tier", "play.consequence.level"),
    ),
}
SHAPES: dict[str, TypeAdapter[Any]] = {label: TypeAdapter(shape) for label, shape in _SHAPES.items()}
RULE_KEY: TypeAdapter[Any] = TypeAdapter(_key(*KINDS, optional=True))


def check_together(row: object) -> None:
    """What no single field shows. Raises `ValueError`. Homebrew is left in its usual spelling."""
    if isinstance(row, Roll):
        read_pool(row.pool, row.faces)
    if isinstance(row, Entry) and row.audience != union(*(line["audience"] for line in row.lines)):
        raise ValueError("Its audience is not that of its lines.")
    if isinstance(row, Homebrew):
        for name, value in Homebrew.columns_of(row.as_rule()).items():
            setattr(row, name, value)
