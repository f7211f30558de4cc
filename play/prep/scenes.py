"""Moves that write and order an affair's scenes and secrets. None of them tells the players anything."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any

from campaigns.engine.edits import Edits, revise
from campaigns.engine.kinds import move_kind
from campaigns.engine.move import Move
from campaigns.engine.refusals import Refused
from campaigns.models import Clock, JournalEntry, Picture
from campaigns.rules.audience import GMS
from campaigns.rules.text import fold_name
from play.models import Affair, PlannedScene, Prop, ScenePart, Secret
from play.prep import building


@dataclass(frozen=True)
class NewThreat:
    name: str
    tier: int
    is_person: bool
    """Whether she gets a page in the journal."""


@dataclass(frozen=True)
class Contents:
    """What a scene's form asks for, beside the scene's own fields."""

    cast: Sequence[JournalEntry | Prop] = ()
    handouts: Sequence[JournalEntry | Picture] = ()
    dropped: Sequence[str] = ()
    """The references of parts that the GM unticked. Any that another GM has added meanwhile stay."""
    threat: JournalEntry | Prop | NewThreat | None = None
    keeps_threat: bool = False
    """Whether the GM left that choice alone. Another GM may have changed it meanwhile."""
    new_place: str = ""
    new_people: Sequence[str] = ()
    new_handout: str = ""
    new_handout_text: str = ""
    new_clock: dict[str, Any] = field(default_factory=dict)
    """The arguments of `building.add_clock`."""


def _entry_named(move: Move, name: str, kind: str, form_field: str, **facts: Any) -> JournalEntry:
    """A new secret entry, unless the GM has typed the name of a person or place that is there already."""
    if kind != JournalEntry.Kind.LORE:
        for entry in move.campaign.journalentry_set.filter(kind=kind).only("name", "campaign"):
            if fold_name(entry.name) == fold_name(name):
                return move.get(JournalEntry, entry.pk)
    try:
        return building.add_entry(move, name, kind, **facts)
    except Refused as refusal:
        raise Refused(refusal.message, form_field) from refusal


def _still_there(move: Move, scene: PlannedScene, who: JournalEntry | Prop) -> JournalEntry | Prop:
    if isinstance(who, JournalEntry):
        return who
    threat = move.get(Prop, who.pk)
    if threat.affair_id != scene.affair_id:
        raise Refused(f"{threat.name} has been carried on to another affair.")
    return threat


def _choose_threat(move: Move, scene: PlannedScene, threat: JournalEntry | Prop | NewThreat | None) -> None:
    if threat is None:
        building.face_first(move, scene, None)
        return
    if not isinstance(threat, NewThreat):
        who = _still_there(move, scene, threat)
    elif threat.is_person:
        who = _entry_named(move, threat.name, JournalEntry.Kind.PERSON, "new_threat", tier=threat.tier)
    else:
        who = building.add_threat(move, scene.affair, threat.name, threat.tier)
    building.add_cast(move, scene, who, is_faced=True)


def _fill(move: Move, scene: PlannedScene, contents: Contents) -> None:
    for part in move.all(scene.parts.filter(ref__in=contents.dropped)):
        move.delete(part)
    if contents.new_place:
        move.set(
            scene, place=_entry_named(move, contents.new_place, JournalEntry.Kind.PLACE, "new_place").ref
        )
    if not contents.keeps_threat:
        _choose_threat(move, scene, contents.threat)
    for who in contents.cast:
        building.add_cast(move, scene, _still_there(move, scene, who))
    for name in contents.new_people:
        building.add_cast(move, scene, _entry_named(move, name, JournalEntry.Kind.PERSON, "new_people"))
    for handout in contents.handouts:
        building.add_handout(move, scene, handout)
    if contents.new_handout:
        text = contents.new_handout_text
        entry = _entry_named(move, contents.new_handout, JournalEntry.Kind.LORE, "new_handout", text=text)
        building.add_handout(move, scene, entry)
    if contents.new_clock:
        building.add_clock(move, scene.affair, scene=scene, **contents.new_clock)


@move_kind("plan_scene")
def plan_scene(move: Move, affair: Affair, edits: Edits, contents: Contents) -> None:
    scene = building.add_scene(move, affair, edits.values["name"])
    move.set(scene, **edits.values)
    move.say(f"A scene for {affair.name}: {scene.name}", to=GMS)
    _fill(move, scene, contents)


@move_kind("edit_planned_scene")
def edit_planned_scene(move: Move, scene: PlannedScene, edits: Edits, contents: Contents) -> None:
    move.require_gm()
    revise(move, scene, edits)
    _fill(move, scene, contents)
    if move.changes:
        move.say(f"The scene {scene.name} is edited", to=GMS, headline=True)


@move_kind("reorder_scene", is_quiet=True)
def reorder_scene(move: Move, scene: PlannedScene, delta: int) -> None:
    """Bring it `delta` places later, or earlier if that is negative."""
    move.require_gm()
    scenes = move.all(PlannedScene.objects.filter(affair=scene.affair_id))
    was_at = scenes.index(scene)
    now_at = max(0, min(len(scenes) - 1, was_at + delta))
    if now_at == was_at:
        return
    scenes.insert(now_at, scenes.pop(was_at))
    for order, each in enumerate(scenes, 1):
        move.set(each, order=order)
    move.say(f"{scene.name} is now scene {now_at + 1}", to=GMS)


@move_kind("remove_planned_scene")
def remove_planned_scene(move: Move, scene: PlannedScene) -> None:
    """Its people, places and threats stay. So does a clock that has been on the table."""
    move.require_gm()
    for part in move.all(scene.parts.all()):
        move.delete(part)
        prop = move.find(Prop, part.prop_id)
        if prop and prop.clock_id and prop.is_unused and scene.is_waiting:
            move.delete(prop)
            move.delete(move.get(Clock, prop.clock_id))
    move.delete(scene)
    move.say(f"The scene {scene.name} is removed", to=GMS)


@move_kind("add_scene_clock")
def add_scene_clock(move: Move, scene: PlannedScene, **clock: Any) -> None:
    prop = building.add_clock(move, scene.affair, scene=scene, **clock)
    move.say(f"A clock for {scene.name}: {prop.name}", to=GMS)


@move_kind("edit_scene_clock")
def edit_scene_clock(
    move: Move, part: ScenePart, name: str, segments: int, is_hostile: bool, visibility: str
) -> None:
    move.require_gm()
    prop = move.get(Prop, part.prop_id)
    if not prop.is_unused:
        raise Refused("It has been on the table. Tap its name there to change it.")
    move.rely_on(prop, "audience")
    clock = move.get(Clock, prop.clock_id)
    move.set(clock, name=name, segments=segments, kind=building.clock_kind(is_hostile))
    move.set(prop, name=name)
    move.set(part, visibility=visibility)
    if move.changes:
        move.say(f"The clock {name} is edited", to=GMS)


@move_kind("add_secret")
def add_secret(move: Move, affair: Affair, text: str) -> None:
    building.add_secret(move, affair, text)
    move.say(f"A secret for {affair.name}: {text}", to=GMS)


@move_kind("edit_secret")
def edit_secret(move: Move, secret: Secret, edits: Edits) -> None:
    move.require_gm()
    if revise(move, secret, edits):
        move.say(f"A secret is now: {secret.text}", to=GMS)


@move_kind("remove_secret")
def remove_secret(move: Move, secret: Secret) -> None:
    move.require_gm()
    move.delete(secret)
    move.say(f"A secret is removed: {secret.text}", to=GMS)
