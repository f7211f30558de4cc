"""The one way for a lower app to reach a higher one. Apps fill it in `AppConfig.ready`."""

from collections import defaultdict
from collections.abc import Callable
from enum import Enum, auto
from typing import Any


class Event(Enum):
    CLOCK_FILLED = auto()
    """(move, clock, spare ticks)"""
    CLOCK_EMPTIED = auto()
    """(move, clock)"""
    CHAOS_OVERFLOWED = auto()
    """(move, kingdom)"""
    AT_ONCE = auto()
    """(move, kingdom, modifiers, princess or None for all): what entries do at a moment, beyond kingdom stats"""
    TALLY = auto()
    """(move, kingdom, name, amount): something happened that the end of the game session asks about"""
    PRINCESS_TALLY = auto()
    """(move, princess, name): the same for a princess"""


handlers: defaultdict[Event, list[Callable[..., None]]] = defaultdict(list)
"""Run inside the move that raised the event."""

facts: dict[str, Callable[[Any], Any]] = {}
"""What only a higher app knows about a row, such as a kingdom's wars."""
