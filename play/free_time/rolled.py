"""What the Free Time page needs to know of a kind of roll, to list it."""

from dataclasses import dataclass

from play.rolls import registry


@dataclass(frozen=True, kw_only=True)
class FreeTimeRoll(registry.RollKind):
    short_label: str = ""
    """For its button on the Free Time page, if its label is too long."""
    is_everyday: bool = False
    """Everyday activities stand in the open. The rest wait behind a disclosure."""
    is_recovery: bool = False
    """Whether a princess's free Recover pays for it."""


def free_time_rolls() -> list[FreeTimeRoll]:
    return [kind for kind in registry.KINDS.values() if isinstance(kind, FreeTimeRoll)]
