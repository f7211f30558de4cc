"""Heroes, scenes and challenges."""

from collections.abc import Sequence

from campaigns.engine.edits import Edits, describe, revise
from campaigns.engine.kinds import move_kind
from campaigns.engine.move import Move
from campaigns.models import Member
from campaigns.rules.audience import EVERYONE, GMS
from campaigns.rules.text import fold_name
from catalogue.queries import book_of
from princesses.models import Princess
from side_games.tags.models import Bearer, Limit
from side_games.tags.moves import marks


@move_kind("join")
def join(move: Move, princess: Princess) -> None:
    """A princess's court, Specialty and weapon are her first tags."""
    move.allow(princess.is_open_to(move.actor), "Only a GM, or whoever holds her, can do that.")
    hero = Bearer.objects.filter(princess=princess).first()
    if hero:
        _set_put_away(move, move.own(hero), False)
        return
    hero = move.create(Bearer, kind=Bearer.Kind.HERO, name=princess.name, princess=princess)
    marks.tell(move, hero, "joins the tag actions")
    names = (book_of(move.campaign)[princess.court].name, princess.specialty, princess.weapon)
    # Two of them may have the same name, and nobody bears a tag twice.
    distinct = {fold_name(name): name for name in names if name}
    for name in distinct.values():
        marks.give_tag(move, hero, name, helps=True)


@move_kind("add_bearer")
def add_bearer(
    move: Move,
    kind: str,
    name: str,
    helpful: Sequence[str] = (),
    hindering: Sequence[str] = (),
    limits: Sequence[tuple[str, int]] = (),
    might: int = 0,
    holder: Member | None = None,
    secret: bool = False,
) -> None:
    move.require_gm()
    move.require_room(Bearer)
    audience = GMS if secret and kind != Bearer.Kind.HERO else EVERYONE
    bearer = move.create(Bearer, kind=kind, name=name, might=might, holder=holder, audience=audience)
    marks.tell(move, bearer, f"a new {kind}")
    marks.add_marks(move, bearer, helpful, hindering)
    for limit, tier in limits:
        add_limit(move, bearer, limit, tier)


@move_kind("edit_bearer")
def edit_bearer(move: Move, bearer: Bearer, edits: Edits) -> None:
    move.require_gm()
    if before := revise(move, bearer, edits):
        marks.tell(move, bearer, describe(bearer, before))


@move_kind("reveal")
def reveal(move: Move, bearer: Bearer) -> None:
    move.require_gm()
    if bearer.is_secret:
        move.set(bearer, audience=EVERYONE)
        marks.tell(move, bearer, "comes into play")


@move_kind("put_away")
def put_away(move: Move, bearer: Bearer, away: bool) -> None:
    move.require_gm()
    _set_put_away(move, bearer, away)


def _set_put_away(move: Move, bearer: Bearer, away: bool) -> None:
    if bearer.put_away != away:
        move.set(bearer, put_away=away)
        marks.tell(move, bearer, "is put away" if away else "is back")


@move_kind("add_limit")
def add_limit(move: Move, bearer: Bearer, name: str, tier: int, also: str = "") -> None:
    move.require_gm()
    marks.require_room(Limit, bearer)
    with marks.watching_limits(move, bearer):
        move.create(Limit, bearer=bearer, name=name, tier=tier, also=also)
        marks.tell(move, bearer, f"has the Limit {name} {tier}")


@move_kind("edit_limit")
def edit_limit(move: Move, limit: Limit, edits: Edits) -> None:
    move.require_gm()
    with marks.watching_limits(move, limit.bearer):
        if before := revise(move, limit, edits):
            marks.tell(move, limit.bearer, f"the Limit {limit}, {describe(limit, before)}")
