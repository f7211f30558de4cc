"""What makes a function a move: a declared kind, under which the chronicle stores its entries."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Generic, ParamSpec, TypeVar

P = ParamSpec("P")
Result = TypeVar("Result", covariant=True)


@dataclass(frozen=True)
class DeclaredMove(Generic[P, Result]):
    """Only these can be performed. Another move can still call one as a plain function."""

    kind: str
    """Stored in databases and archives, and shown by the API. It outlives the function's name."""
    apply: Callable[P, Result]
    open_to_watchers: bool

    def __call__(self, *args: P.args, **kwargs: P.kwargs) -> Result:
        return self.apply(*args, **kwargs)


AnyMove = DeclaredMove[..., object]

UNSIGNED_KINDS: set[str] = set()
"""Only GMs are told who made a move of these kinds, since that would give a secret away."""
ANONYMOUS_KINDS: set[str] = set()
"""Nothing records who made a move of these kinds."""
QUIET_KINDS: set[str] = set()
"""The table's log leaves these out. The whole chronicle has them."""


def move_kind(
    kind: str,
    *,
    open_to_watchers: bool = False,
    is_unsigned: bool = False,
    is_anonymous: bool = False,
    is_quiet: bool = False,
) -> Callable[[Callable[P, Result]], DeclaredMove[P, Result]]:
    if is_unsigned:
        UNSIGNED_KINDS.add(kind)
    if is_anonymous:
        ANONYMOUS_KINDS.add(kind)
    if is_quiet:
        QUIET_KINDS.add(kind)

    def declare(apply: Callable[P, Result]) -> DeclaredMove[P, Result]:
        return DeclaredMove(kind, apply, open_to_watchers)

    return declare
