"""The lines of a chronicle entry, as they are stored. The bounds are checked when an archive is imported."""

from typing import Annotated, NotRequired

from pydantic import ConfigDict, Field, Strict, StrictInt, with_config
from typing_extensions import TypedDict

from campaigns.rules.sums import Reason, Sum
from dice.service import LARGEST_POOL, Outcome

STRICT = ConfigDict(strict=True, extra="forbid")
REF_PATTERN = "[0-9a-f]{12}"

Ref = Annotated[str, Field(pattern=f"^{REF_PATTERN}$")]
Audience = Annotated[str, Field(pattern=rf"^(\*|(<{REF_PATTERN}>)*)$")]
Amount = Annotated[StrictInt, Field(ge=-1_000_000, le=1_000_000)]
# A line can name any kind of entry, even one that this release has dropped.
AnyKey = Annotated[str, Field(pattern=r"^([a-z-]+/[a-z0-9-]+)?$")]


@with_config(STRICT)
class StoredReason(TypedDict):
    label: str
    amount: Amount
    rule: NotRequired[AnyKey]


@with_config(STRICT)
class Dice(TypedDict):
    faces: Annotated[list[Annotated[StrictInt, Field(ge=1, le=100)]], Field(max_length=LARGEST_POOL + 2)]
    sides: NotRequired[Annotated[StrictInt, Field(ge=2, le=100)]]
    label: NotRequired[str]
    """Shown in place of the outcome's own name."""
    meaning: NotRequired[str]
    """What the roll means in its own terms, such as "Costs 2 Stress". It is shown in place of either."""
    counted: list[Amount]
    """The places of the faces that were read."""
    typed: NotRequired[bool]
    """Whether they were real dice."""
    outcome: NotRequired[Annotated[Outcome, Strict(False)]]
    why: NotRequired[str]
    effect: NotRequired[list[StoredReason]]


@with_config(STRICT)
class Line(TypedDict):
    text: str
    audience: Audience
    reasons: NotRequired[list[StoredReason]]
    about: NotRequired[Annotated[tuple[str, Ref], Strict(False)]]
    """The model name and the reference of the row that it concerns."""
    rule: NotRequired[AnyKey]
    """The key of a rule entry whose name is in the text."""
    dice: NotRequired[Dice]
    leads_to: NotRequired[Annotated[str, Field(pattern=rf"^[a-z_.]+/{REF_PATTERN}$")]]
    """The key of the row that the whole line is a link to."""
    involves: NotRequired[list[Ref]]
    """The references of the person who was faced, and of the place where it happened."""
    speaker: NotRequired[str]
    """Set on a line of talk. Its text is this, a colon, and what was said, in Markdown."""


def stored_reasons(why: Sum) -> list[StoredReason]:
    return [StoredReason(label=reason.label, amount=reason.amount, rule=reason.rule) for reason in why]


def meaning_of(dice: Dice) -> str:
    """A side game's roll, or one from an older release, has only a word for its outcome."""
    return dice.get("meaning") or (dice.get("label") or dice.get("outcome") or "").capitalize()


def sum_of(reasons: list[StoredReason]) -> Sum:
    return Sum(tuple(Reason(**reason) for reason in reasons))


def ref_about(line: Line, model_name: str) -> str:
    """The reference of the row that the line concerns, if it is of this model."""
    if "about" in line and line["about"][0] == model_name:
        return line["about"][1]
    return ""
