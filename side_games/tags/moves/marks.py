"""Tags and statuses, as they come and go."""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager

from campaigns.engine.edits import Edits, describe, revise
from campaigns.engine.kinds import move_kind
from campaigns.engine.move import Move
from campaigns.engine.refusals import Refused
from campaigns.rules.text import fold_name
from side_games.tags.models import MOST_BORNE, Bearer, Borne, Limit, Status, Tag
from side_games.tags.moves.checks import OWNERSHIP
from side_games.tags.queries.board import BorneRow
from side_games.tags.rules import statuses


def tell(move: Move, bearer: Bearer, text: str) -> None:
    move.say(f"{bearer}: {text}", to=bearer.audience)


def require_room(model: type[Borne], bearer: Bearer) -> None:
    if model._default_manager.filter(bearer=bearer).count() >= MOST_BORNE:
        raise Refused(f"{bearer} can bear at most {MOST_BORNE} {model._meta.verbose_name_plural}.")


def _find_by_name(move: Move, model: type[BorneRow], bearer: Bearer, name: str) -> BorneRow | None:
    rows = model.objects.filter(bearer=bearer)
    return next((move.own(row) for row in rows if fold_name(row.name) == fold_name(name)), None)


@contextmanager
def watching_limits(move: Move, bearer: Bearer) -> Iterator[None]:
    """Says which Limits the block overcomes."""

    def overcome() -> list[Limit]:
        held = list(Status.objects.filter(bearer=bearer))
        return [each for each in Limit.objects.filter(bearer=bearer) if each.reached(held) >= each.tier]

    before = overcome()
    yield
    for limit in overcome():
        if limit not in before:
            tell(move, bearer, f"the Limit {limit.name} {limit.tier} is overcome")


def _set_marks(move: Move, status: Status, marks: statuses.Marks, cause: str) -> None:
    before = str(status)
    with watching_limits(move, status.bearer):
        if marks:
            move.set(status, boxes=statuses.packed(marks))
        else:
            move.delete(status)
        after = "is gone"
        if marks:
            boxes = ", ".join(map(str, sorted(marks)))
            after = f"is {status} (marked: {boxes})"
        tell(move, status.bearer, f"{before} {cause} {after}")


def give_status(move: Move, bearer: Bearer, name: str, tier: int, helps: bool) -> None:
    status = _find_by_name(move, Status, bearer, name)
    if status:
        _set_marks(move, status, statuses.marked(status.marks, tier), f"with {tier} more")
        return
    require_room(Status, bearer)
    with watching_limits(move, bearer):
        status = move.create(Status, bearer=bearer, name=name, helps=helps, boxes=statuses.packed([tier]))
        tell(move, bearer, f"gains {status}")


def reduce_status(move: Move, status: Status, by: int) -> None:
    _set_marks(move, status, statuses.reduced(status.marks, by), f"reduced by {by}")


def give_tag(move: Move, bearer: Bearer, name: str, helps: bool, single_use: bool = False) -> None:
    if _find_by_name(move, Tag, bearer, name):
        raise Refused(f"{bearer} already has the tag “{name}”.", "name")
    require_room(Tag, bearer)
    move.create(Tag, bearer=bearer, name=name, helps=helps, single_use=single_use)
    kind = "single-use tag" if single_use else "tag"
    tell(move, bearer, f"gains the {kind} “{name}”")


def scratch(move: Move, tag: Tag, scratched: bool = True) -> None:
    if tag.single_use and scratched:
        move.delete(tag)
        tell(move, tag.bearer, f"“{tag}” is used up")
        return
    move.set(tag, scratched=scratched)
    tell(move, tag.bearer, f"“{tag}” is {'scratched' if scratched else 'back'}")


@move_kind("add_marks")
def add_marks(
    move: Move,
    bearer: Bearer,
    helpful: Sequence[str] = (),
    hindering: Sequence[str] = (),
    single_use: bool = False,
) -> None:
    OWNERSHIP.require(move.actor, bearer)
    for helps, lines in ((True, helpful), (False, hindering)):
        for name, tier in map(statuses.read, lines):
            if tier:
                give_status(move, bearer, name, tier, helps)
            else:
                give_tag(move, bearer, name, helps, single_use)


@move_kind("edit_tag")
def edit_tag(move: Move, tag: Tag, edits: Edits) -> None:
    OWNERSHIP.require(move.actor, tag)
    name = edits.values.get("name", tag.name)
    if _find_by_name(move, Tag, tag.bearer, name) not in (None, tag):
        raise Refused(f"{tag.bearer} already has the tag “{name}”.", "name")
    if before := revise(move, tag, edits):
        tell(move, tag.bearer, f"“{tag}”, {describe(tag, before)}")


@move_kind("nudge_status")
def nudge_status(move: Move, status: Status, delta: int) -> None:
    """Above zero it marks that box; below, it reduces."""
    OWNERSHIP.require(move.actor, status)
    if delta < 0:
        reduce_status(move, status, -delta)
    elif delta:
        give_status(move, status.bearer, status.name, delta, status.helps)


@move_kind("set_status")
def set_status(move: Move, status: Status, marks: Iterable[int], helps: bool) -> None:
    OWNERSHIP.require(move.actor, status)
    if (frozenset(marks), helps) != (status.marks, status.helps):
        move.set(status, helps=helps)
        _set_marks(move, status, frozenset(marks), "set by hand")


@move_kind("remove")
def remove(move: Move, row: Tag | Limit) -> None:
    OWNERSHIP.require(move.actor, row)
    if isinstance(row, Limit):
        move.require_gm()
    move.delete(row)
    tell(move, row.bearer, f"loses the {row._meta.verbose_name} “{row}”")
