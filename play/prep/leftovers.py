"""What an affair left unused, and the moves that carry it on or let it go."""

from collections.abc import Collection
from dataclasses import dataclass

from campaigns.engine.kinds import move_kind
from campaigns.engine.move import Move
from campaigns.engine.refusals import Refused
from campaigns.models import Clock
from campaigns.registry import path_to
from campaigns.rules.audience import GMS
from campaigns.rules.sums import counted
from play.models import Affair, PlannedScene, Prop, ScenePart, Secret
from play.prep import building


@dataclass(frozen=True)
class Leftovers:
    affair: Affair
    scenes: list[PlannedScene]
    secrets: list[Secret]
    props: list[Prop]
    """Without those that go with one of the scenes."""

    def __bool__(self) -> bool:
        return bool(self.scenes or self.secrets or self.props)

    @property
    def in_words(self) -> str:
        counts = {"scene": len(self.scenes), "secret": len(self.secrets)}
        for kind in Prop.Kind.values:
            counts[kind] = sum(prop.kind == kind for prop in self.props)
        return ", ".join(counted(count, noun) for noun, count in counts.items() if count)


def leftovers_of(affairs: list[Affair]) -> list[Leftovers]:
    """One for each affair, in the same order."""

    scenes = list(PlannedScene.objects.filter(affair__in=affairs, state=PlannedScene.State.WAITING))
    secrets = list(Secret.objects.filter(affair__in=affairs, is_told=False))
    loose = Prop.objects.filter(affair__in=affairs, audience=GMS).exclude(parts__scene__in=scenes)
    props = [prop for prop in loose.select_related("clock", "campaign") if prop.is_unused]
    return [
        Leftovers(
            affair,
            [scene for scene in scenes if scene.affair_id == affair.pk],
            [secret for secret in secrets if secret.affair_id == affair.pk],
            [prop for prop in props if prop.affair_id == affair.pk],
        )
        for affair in affairs
    ]


def _require_ended(move: Move, affair: Affair) -> None:
    move.require_gm()
    if not affair.has_ended:
        raise Refused(f"{affair.name} has not ended.")
    move.rely_on(affair, "ended_in")


def _copy(move: Move, prop: Prop, into: Affair) -> Prop:
    if prop.clock is None:
        return building.add_threat(move, into, prop.name, prop.tier, prop.scale, prop.whom)
    copy = building.add_clock(
        move, into, prop.name, prop.clock.segments, prop.clock.kind == Clock.Kind.HOSTILE
    )
    move.set(move.get(Clock, copy.clock_id), when_full=prop.clock.when_full)
    return copy


def _carry_prop(move: Move, prop: Prop, into: Affair) -> None:
    """The scenes have moved already. One that was used, or that a scene left behind needs, is copied."""
    parts = move.all(prop.parts.all())
    going = [part for part in parts if move.get(PlannedScene, part.scene_id).affair_id == into.pk]
    staying = [part for part in parts if part not in going]
    is_free = prop.is_unused and not any(move.get(PlannedScene, part.scene_id).is_waiting for part in staying)
    there_already = into.props.filter(person=prop.person).first() if prop.person else None
    if is_free:
        for part in staying:
            move.delete(part)
    if is_free and there_already is None:
        move.require_room(Prop, affair=into)
        move.set(prop, affair=into)
        return
    stand_in = there_already or _copy(move, prop, into)
    for part in going:
        move.set(part, prop=stand_in)
    if is_free:
        move.delete(prop)


@move_kind("carry_leftovers")
def carry_on(
    move: Move, affair: Affair, chosen: Collection[str], into: Affair | None = None, name: str = ""
) -> str:
    """`chosen` holds the references of leftovers. With no affair to go into, they begin a new one."""
    _require_ended(move, affair)
    (left,) = leftovers_of([affair])
    scenes = move.all(scene for scene in left.scenes if scene.ref in chosen)
    secrets = move.all(secret for secret in left.secrets if secret.ref in chosen)
    props = move.all(prop for prop in left.props if prop.ref in chosen)
    carried = Leftovers(affair, scenes, secrets, props)
    if not carried:
        raise Refused("Tick something to carry on.", "chosen")
    if into is None:
        into = building.add_affair(move, affair.kingdom, name)
    if into.step != "prepared":
        raise Refused(f"{into.name} has begun. Choose another.", "into")
    move.rely_on(into, "step")
    for scene in scenes:
        move.set(scene, affair=into, order=building.next_order(into))
    for secret in secrets:
        building.require_room_for_a_secret(into)
        move.set(secret, affair=into)
    needed = ScenePart.objects.filter(scene__in=scenes).values("prop")
    for prop in [*props, *move.all(affair.props.filter(pk__in=needed))]:
        _carry_prop(move, prop, into)
    move.set(affair, leftovers_dismissed=True)
    move.say(f"Carried on from {affair.name} to {into.name}: {carried.in_words}", to=GMS, headline=True)
    return path_to(into, "prepare", into.ref)


@move_kind("dismiss_leftovers")
def dismiss_leftovers(move: Move, affair: Affair) -> None:
    """Prep stops offering them. They stay on the affair's own page."""
    _require_ended(move, affair)
    move.set(affair, leftovers_dismissed=True)
    if move.changes:
        move.say(f"What {affair.name} left unused is set aside", to=GMS)
