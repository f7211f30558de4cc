"""Moves that bring what was prepared to the table."""

from campaigns import limits
from campaigns.engine.kinds import move_kind
from campaigns.engine.move import Move
from campaigns.engine.refusals import Refused
from campaigns.journal.moves import reveal_entry
from campaigns.models import Clock, JournalEntry
from campaigns.models.journal import entry_called
from campaigns.moves.clocks import put_clock_away
from campaigns.registry import Event
from campaigns.rules.audience import EVERYONE, GMS
from kingdoms.models import Kingdom
from play.affairs.moves import require_under_way
from play.affairs.rules import opening_position
from play.models import Affair, PlannedScene, Prop, Scene, ScenePart, Secret
from play.prep import building
from play.prep.moves import reveal_prop, show_prop
from play.rolls.moves.scene import end_scene, own_scene, tell_scene


def _threat_of(move: Move, affair: Affair, part: ScenePart) -> Prop | None:
    """A person becomes one of the affair's threats when she is first faced. None if her entry has gone."""
    if part.prop_id:
        return move.get(Prop, part.prop_id)
    person = entry_called(part, part.entry)
    if person is None or not person.is_person:
        return None
    threat = affair.props.filter(person=person.ref).first()
    return move.own(threat) if threat else building.add_threat(move, affair, person=person)


def _leave_the_last_scene(move: Move, affair: Affair, kingdom: Kingdom, scene: Scene) -> None:
    """Its full clocks are put away. The others run on."""
    last = affair.scenes.filter(state=PlannedScene.State.RUNNING)
    its_props = Prop.objects.filter(parts__scene__in=last)
    its_clocks = move.all(Clock.objects.filter(pk__in=its_props.values("clock"), put_away=False))
    if last.exists() or scene.threat or scene.place:
        end_scene(move, kingdom)
    for clock in its_clocks:
        if clock.filled == clock.segments:
            put_clock_away(move, clock)


def _opens_as_engaged(affair: Affair, scene: Scene) -> bool:
    """Whether this is the first scene, and the engagement roll's Position still stands."""
    if affair.engagement is None or scene.threat or scene.place:
        return False
    if affair.scenes.exclude(state=PlannedScene.State.WAITING).exists():
        return False
    return scene.position == opening_position(affair.engagement.result.outcome)


def _go_to_its_place(move: Move, planned: PlannedScene, scene: Scene) -> None:
    place = entry_called(planned, planned.place)
    if place is None or not place.is_place:
        return
    try:
        reveal_entry(move, move.get(JournalEntry, place.pk))
    except Refused as refusal:
        # A player may have taken its title. That must not hold up the table.
        move.say(f"{place.name} stays secret. {refusal.message}", to=GMS)
    else:
        move.set(scene, place=place.ref)


def _face_its_threat(move: Move, affair: Affair, planned: PlannedScene, scene: Scene) -> None:
    part = planned.parts.filter(is_faced=True).first()
    threat = _threat_of(move, affair, move.own(part)) if part else None
    if threat is None:
        return
    show_prop(move, threat)
    # If they have met her and she has changed in secret since, she keeps the name that they know.
    known = threat.as_now
    scale = -known.scale or planned.scale
    move.set(scene, threat=known.name, person=threat.person, their_tier=known.tier, scale=scale)


def _bring_out_its_clocks(move: Move, planned: PlannedScene) -> None:
    for part in planned.parts.filter(prop__clock__isnull=False):
        prop = move.get(Prop, part.prop_id)
        clock = move.get(Clock, prop.clock_id)
        was_away = clock.put_away
        move.set(clock, put_away=False)
        # Only the first time, since a GM may have hidden it again.
        is_new = planned.is_waiting and clock.audience != EVERYONE and part.visibility != "secret"
        if is_new:
            move.set(clock, audience=EVERYONE, name_only=part.visibility == "name-only")
            move.set(prop, audience=EVERYONE, name=clock.name[: limits.NAME])
        if is_new or was_away:
            move.say(f"Clock: {clock.name}", to=clock.audience, about=clock)


@move_kind("start_planned_scene")
def start_planned_scene(move: Move, planned: PlannedScene) -> None:
    """It asks nothing. Players learn the place, the terms, the threat and the public clocks, and no more."""
    move.require_gm()
    affair = move.get(Affair, planned.affair_id)
    kingdom = require_under_way(move, affair)
    if planned.is_running:
        return
    scene = own_scene(move, kingdom)
    terms = planned.terms
    if _opens_as_engaged(affair, scene):
        terms["position"] = scene.position
        move.say("It opens at the Position of the engagement roll", to=GMS)
    _leave_the_last_scene(move, affair, kingdom, scene)
    if planned.in_the_wilds and not scene.in_the_wilds:
        move.emit(Event.TALLY, kingdom, "wilds", 1)
    move.set(scene, in_the_wilds=planned.in_the_wilds, **terms)
    _go_to_its_place(move, planned, scene)
    _face_its_threat(move, affair, planned, scene)
    _bring_out_its_clocks(move, planned)
    move.set(planned, state=PlannedScene.State.RUNNING.value)
    move.say(f"From your prep: {planned.name}", to=GMS)
    tell_scene(move, scene, headline=True)


@move_kind("face_cast")
def face_cast(move: Move, part: ScenePart) -> None:
    move.require_gm()
    affair = move.get(Affair, part.scene.affair_id)
    require_under_way(move, affair)
    threat = _threat_of(move, affair, part) if part.kind == ScenePart.Kind.CAST else None
    if threat is None:
        raise Refused("Only a person or a threat in the cast can be faced.")
    reveal_prop(move, threat)


@move_kind("tell_secret")
def tell_secret(move: Move, secret: Secret) -> None:
    move.require_gm()
    if secret.affair.step == "prepared":
        raise Refused("Its affair has not begun.")
    if not secret.is_told:
        # Undone alone, an earlier edit would change what the players were told.
        move.rely_on(secret, "text")
        move.set(secret, is_told=True)
        move.say(f"Discovered: {secret.text}")
