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


def move_kind(
    kind: str, *, open_to_watchers: bool = False, is_unsigned: bool = False
) -> Callable[[Callable[P, Result]], DeclaredMove[P, Result]]:
    if is_unsigned:
        UNSIGNED_KINDS.add(kind)

    def declare(apply: Callable[P, Result]) -> DeclaredMove[P, Result]:
        return DeclaredMove(kind, apply, open_to_watchers)

    return declare
