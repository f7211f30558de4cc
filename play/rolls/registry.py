"""The table of the kinds of roll. Each feature lists its own in `roll_kinds.py`; `PlayConfig` joins them."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any

from django.core.exceptions import ImproperlyConfigured

from campaigns.engine.kinds import AnyMove
from catalogue.rules.conditions import Condition
from play.rolls.rules.meanings import Meaning
from play.rolls.rules.rolls import Plan

if TYPE_CHECKING:
    from play.rolls.forms.base import RollForm


@dataclass(frozen=True, kw_only=True)
class RollKind:
    slug: str
    """In its URL, and stored with each roll. It never changes."""
    label: str
    conditions: tuple[Condition, ...] = ()
    """What every roll of this kind meets, and so which modifiers can reach it."""
    form: "type[RollForm]"
    planner: Callable[[Any, Any], Plan]
    """From a `PrincessContext` or `TableContext` and the choices. The preview and the move share it."""
    move: AnyMove
    """It takes the princess, if the kind has one, and then `choices` and `faces`."""
    meaning: Meaning
    """What the dice mean, in words. It labels the odds and the result."""
    has_princess: bool = True
    """If not, it is rolled at the table: for luck, for subjects or for a whole kingdom."""
    button: str = "Roll"
    can_be_proposed: bool = False
    """Whether a player can ask the GM for its terms first."""
    can_tick_later: bool = False
    """Whether the log offers to tick a clock by it."""
    has_critical_row: bool = False
    """Whether its own table says what a critical gives, in place of one more level of Effect."""
    only_a_one_fails: bool = False
    """Whether the log shows any other die as a success."""


KINDS: dict[str, RollKind] = {}
"""By slug, in the order in which they were listed."""


def register(kinds: Iterable[RollKind]) -> None:
    for kind in kinds:
        if KINDS.setdefault(kind.slug, kind) is not kind:
            raise ImproperlyConfigured(f"Two kinds of roll have the slug {kind.slug!r}. Give each its own.")
