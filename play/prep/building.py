"""Makes the rows of a prepared affair, inside any move. The package's docstring shows how."""

from typing import Any

from django.db.models import Max, Q

from campaigns.engine.move import Move
from campaigns.engine.refusals import Refused
from campaigns.journal.moves import write_entry
from campaigns.models import Clock, JournalEntry, Picture
from campaigns.models.base import new_ref
from campaigns.rules.audience import GMS
from kingdoms.models import Kingdom
from play.models import Affair, PlannedScene, Prop, ScenePart, Secret

MOST_SCENES = 40
"""In one affair."""
MOST_SECRETS = 100
"""In one affair."""
MOST_PARTS = 30
"""Of one scene's cast, of its clocks, and of its handouts."""


def add_affair(move: Move, kingdom: Kingdom, name: str, notes: str = "") -> Affair:
    move.require_gm()
    move.require_room(Affair, step="prepared")
    affair = move.create(Affair, kingdom=kingdom, name=name, notes=notes, step="prepared", audience=GMS)
    move.say(f"An affair is prepared: {name}", to=GMS, about=affair)
    return affair


def add_entry(
    move: Move, name: str, kind: str, text: str = "", gm_text: str = "", **facts: Any
) -> JournalEntry:
    """A secret person, place or piece of lore. A title that the journal has already is refused."""
    ref = new_ref()
    write_entry(move, name, kind, text, secret=True, gm_text=gm_text, ref=ref, **facts)
    return move.own(move.campaign.journalentry_set.get(ref=ref))


def next_order(affair: Affair) -> int:
    """The place of one more scene, after the others."""
    if affair.scenes.count() >= MOST_SCENES:
        raise Refused(f"An affair holds at most {MOST_SCENES} scenes.")
    last: int = affair.scenes.aggregate(last=Max("order", default=0))["last"]
    return last + 1


def add_scene(
    move: Move, affair: Affair, name: str, notes: str = "", place: JournalEntry | None = None, **terms: Any
) -> PlannedScene:
    """`terms` are any of `position`, `effect`, `their_tier`, `scale` and `in_the_wilds`, as on a `Scene`."""
    move.require_gm()
    return move.create(
        PlannedScene,
        affair=affair,
        name=name,
        notes=notes,
        order=next_order(affair),
        place=place.ref if place else "",
        **terms,
    )


def _add_part(move: Move, scene: PlannedScene, kind: str, **fields: Any) -> ScenePart:
    move.require_gm()
    if scene.parts.filter(kind=kind).count() >= MOST_PARTS:
        raise Refused(f"A scene holds at most {MOST_PARTS} each of cast, clocks and handouts.")
    return move.create(ScenePart, scene=scene, kind=kind, **fields)


def face_first(move: Move, scene: PlannedScene, faced: ScenePart | None) -> None:
    """Choose which of the cast, if any, is the threat when the scene starts."""
    for part in move.all(scene.parts.filter(kind=ScenePart.Kind.CAST)):
        move.set(part, is_faced=part == faced)


def add_cast(move: Move, scene: PlannedScene, who: JournalEntry | Prop, is_faced: bool = False) -> ScenePart:
    """`who` is a person, or one of the affair's threats. Nobody is in one scene twice."""
    if isinstance(who, Prop) and who.whom:
        who = who.whom
    cast = scene.parts.filter(kind=ScenePart.Kind.CAST)
    link: dict[str, Any]
    if isinstance(who, Prop):
        link = {"prop": who}
        already = cast.filter(prop=who).first()
    else:
        link = {"entry": who.ref}
        # A plain threat may have been joined with her since it was cast.
        already = cast.filter(Q(entry=who.ref) | Q(prop__person=who.ref)).first()
    part = move.own(already) if already else _add_part(move, scene, ScenePart.Kind.CAST, **link)
    if is_faced:
        face_first(move, scene, part)
    return part


def add_handout(move: Move, scene: PlannedScene, what: JournalEntry | Picture) -> ScenePart:
    if isinstance(what, Picture):
        link = {"entry": what.entry.ref, "picture": what.ref}
    else:
        link = {"entry": what.ref, "picture": ""}
    already = scene.parts.filter(kind=ScenePart.Kind.HANDOUT, **link).first()
    return move.own(already) if already else _add_part(move, scene, ScenePart.Kind.HANDOUT, **link)


def _add_prop(move: Move, affair: Affair, kind: str, **fields: Any) -> Prop:
    move.require_gm()
    move.require_room(Prop, affair=affair)
    return move.create(Prop, affair=affair, kind=kind, **fields)


def as_a_threat(who: JournalEntry | Prop) -> dict[str, Any]:
    return {"name": who.name, "tier": who.tier, "scale": who.scale}


def add_threat(
    move: Move,
    affair: Affair,
    name: str = "",
    tier: int = 0,
    scale: int = 0,
    person: JournalEntry | None = None,
) -> Prop:
    """A person brings her own name, Tier and scale."""
    if person is None:
        return _add_prop(move, affair, Prop.Kind.THREAT, name=name, tier=tier, scale=scale)
    if affair.props.filter(person=person.ref).exists():
        raise Refused(f"{person.name} is a threat in {affair.name} already.", "person")
    return _add_prop(move, affair, Prop.Kind.THREAT, person=person.ref, **as_a_threat(person))


def add_reward(move: Move, affair: Affair, name: str, treasure: int = 0) -> Prop:
    return _add_prop(move, affair, Prop.Kind.REWARD, name=name, treasure=treasure)


def clock_kind(is_hostile: bool) -> str:
    return Clock.Kind.HOSTILE if is_hostile else Clock.Kind.FRIENDLY


def add_clock(
    move: Move,
    affair: Affair,
    name: str,
    segments: int = 4,
    is_hostile: bool = True,
    scene: PlannedScene | None = None,
    visibility: str = "public",
) -> Prop:
    """With no scene, it comes onto the table with the affair, and is secret until a GM reveals it.

    A scene's clock comes out when that starts, as "public", "name-only" or "secret".
    """
    clock = move.create(
        Clock,
        name=name,
        segments=segments,
        kind=clock_kind(is_hostile),
        maker=move.actor,
        audience=GMS,
        put_away=not (scene.is_running if scene else affair.step == "affair"),
    )
    prop = _add_prop(move, affair, Prop.Kind.CLOCK, name=name, clock=clock)
    if scene:
        _add_part(move, scene, ScenePart.Kind.CLOCK, prop=prop, visibility=visibility)
    return prop


def require_room_for_a_secret(affair: Affair) -> None:
    if affair.secrets.count() >= MOST_SECRETS:
        raise Refused(f"An affair holds at most {MOST_SECRETS} secrets.")


def add_secret(move: Move, affair: Affair, text: str) -> Secret:
    move.require_gm()
    require_room_for_a_secret(affair)
    return move.create(Secret, affair=affair, text=text)
