"""Affairs that the GM gets ready in secret."""

from campaigns.engine.edits import Edits, describe, revise
from campaigns.engine.kinds import move_kind
from campaigns.engine.move import Move
from campaigns.engine.refusals import Refused
from campaigns.models import Clock, JournalEntry
from campaigns.moves.clocks import put_clock_away
from campaigns.registry import path_to
from campaigns.rules.audience import EVERYONE, GMS
from kingdoms.models import Kingdom
from play.models import Affair, Prop, ScenePart
from play.prep import building
from play.rolls.moves.scene import own_scene, tell_scene


@move_kind("prepare_affair")
def prepare_affair(move: Move, kingdom: Kingdom, name: str, notes: str = "") -> None:
    building.add_affair(move, kingdom, name, notes)


@move_kind("start_preparing")
def start_preparing(move: Move, kingdom: Kingdom, name: str, notes: str = "") -> str:
    """As `prepare_affair`, and then on to its page."""
    affair = building.add_affair(move, kingdom, name, notes)
    return path_to(affair, "prepare", affair.ref)


@move_kind("edit_affair")
def edit_affair(move: Move, affair: Affair, edits: Edits) -> None:
    move.require_gm()
    if before := revise(move, affair, edits):
        move.say(f"{affair.name} is edited: {describe(affair, before)}", to=GMS, about=affair)
        for share in move.all(affair.shares.all()):
            move.set(share, name=affair.name)


@move_kind("reveal_affair")
def reveal_affair(move: Move, affair: Affair) -> None:
    move.require_gm()
    if affair.audience != EVERYONE:
        move.set(affair, audience=EVERYONE)
        move.say(f"Word comes of an affair: {affair.name}", about=affair)


@move_kind("discard_affair")
def discard_affair(move: Move, affair: Affair) -> None:
    move.require_gm()
    if affair.step != "prepared":
        raise Refused("It has begun. Undo that first.")
    props = move.all(affair.props.all())
    clocks = [move.get(Clock, prop.clock_id) for prop in props if prop.clock_id]
    on_the_table = [clock for clock in clocks if not clock.put_away]
    if on_the_table:
        details = [f"{clock.name} would go to Old clocks, and can be brought back." for clock in on_the_table]
        move.confirm(f"{affair.name} has a clock on the table. Discard it too?", details, "Discard")
    parts = move.all(ScenePart.objects.filter(scene__affair=affair))
    for row in [*parts, *move.all(affair.scenes.all()), *move.all(affair.secrets.all()), *props]:
        move.delete(row)
    for prop in props:
        if prop.clock and prop.is_unused and prop.clock not in on_the_table:
            move.delete(move.get(Clock, prop.clock_id))
    move.delete(affair)
    move.say(f"{affair.name} is discarded", to=affair.audience)
    for clock in on_the_table:
        put_clock_away(move, clock)


@move_kind("discard_open_affair")
def discard_open_affair(move: Move, affair: Affair) -> str:
    """From its own page, which goes with it."""
    discard_affair(move, affair)
    return path_to(affair, "prep")


@move_kind("add_prop")
def add_prop(
    move: Move,
    affair: Affair,
    kind: str,
    name: str,
    segments: int = 4,
    is_hostile: bool = True,
    person: JournalEntry | None = None,
    **numbers: int,
) -> None:
    if kind == Prop.Kind.CLOCK:
        prop = building.add_clock(move, affair, name, segments, is_hostile)
    elif kind == Prop.Kind.THREAT:
        prop = building.add_threat(move, affair, name, person=person, **numbers)
    else:
        prop = building.add_reward(move, affair, name, **numbers)
    move.say(f"A {kind} for {affair.name}: {prop.name}", to=GMS)


@move_kind("edit_prop")
def edit_prop(move: Move, prop: Prop, edits: Edits) -> None:
    move.require_gm()
    if not prop.is_editable:
        raise Refused("Only a hidden reward, or a hidden threat with no page of its own, is changed here.")
    move.rely_on(prop, "audience")
    if before := revise(move, prop, edits):
        move.say(f"{prop.name} is edited: {describe(prop, before)}", to=GMS)


@move_kind("remove_prop")
def remove_prop(move: Move, prop: Prop) -> None:
    move.require_gm()
    for part in move.all(prop.parts.all()):
        move.delete(part)
    move.delete(prop)
    if prop.clock:
        # The table now lists it among the long-running ones.
        move.announce(Clock.topic, prop.clock.audience)
    move.say(f"Removed: {prop.as_now.name}", to=prop.audience)


def show_prop(move: Move, prop: Prop) -> None:
    if not prop.is_revealed:
        # Players learn a threat's name, Tier and scale. A secret person's page stays secret.
        move.set(prop, audience=EVERYONE, **building.as_a_threat(prop.as_now))
        move.say(f"{prop.kind.capitalize()}: {prop.name}", involves=[prop.person] if prop.person else [])


def _show_her_as_she_is(move: Move, threat: Prop) -> None:
    person = threat.whom
    if person is None:
        return
    if person.is_secret and person.name != threat.name:
        move.confirm(
            f"The players know her as {threat.name}. Face her as {person.name}?", button="Unmask her"
        )
    move.rely_on(person, "name", "tier", "scale")
    move.set(threat, **building.as_a_threat(person))


@move_kind("reveal_prop")
def reveal_prop(move: Move, prop: Prop) -> None:
    """A hidden affair stays hidden. A threat also becomes the scene's, so that it fills in every roll."""
    move.require_gm()
    affair = move.get(Affair, prop.affair_id)
    show_prop(move, prop)
    clock = move.find(Clock, prop.clock_id)
    if clock:
        move.set(clock, audience=EVERYONE, put_away=False)
        if move.changes and not move.lines:
            # It was revealed before, and has been hidden or put away since.
            move.say(f"{clock.name} is back on the table", about=clock)
    if prop.is_threat and affair.step == "affair":
        scene = own_scene(move, move.get(Kingdom, affair.kingdom_id))
        _show_her_as_she_is(move, prop)
        move.set(scene, threat=prop.name, person=prop.person, their_tier=prop.tier, scale=-prop.scale)
        tell_scene(move, scene)
