from collections.abc import Sequence

from campaigns.engine.kinds import move_kind
from campaigns.engine.move import Move
from campaigns.engine.refusals import Refused
from campaigns.models import Clock
from campaigns.registry import Event
from campaigns.rules.sums import Sum
from kingdoms.models import Kingdom, Project, Stage
from kingdoms.moves import stats
from kingdoms.queries.kingdoms import kingdom_modifiers
from kingdoms.rules import growth

Clocks = Sequence[tuple[str, int]]
"""Each clock's label, which may be empty, and its segments."""


def _objections(kingdom: Kingdom, reward: str) -> list[str]:
    objections = [kingdom_modifiers(kingdom).when(*growth.project_conditions(reward)).objection()]
    if reward == "land":
        objections.append(growth.land_objection(kingdom.land, kingdom.shield))
    return [objection for objection in objections if objection]


def _add_clocks(move: Move, kingdom: Kingdom, project: Project, clocks: Clocks, cost: Sum) -> None:
    move.require_room(Clock, put_away=False, part_of="")
    for label, segments in clocks:
        name = f"{project.name}: {label}" if label else project.name
        clock = move.create(Clock, name=name, segments=segments, kind=Clock.Kind.PROJECT, maker=move.actor)
        move.create(Stage, project=project, clock=clock)
        move.say(f"New clock: {name} ({segments} segments)", about=clock)
    stats.pay(move, kingdom, "treasure", cost)


@move_kind("start_project")
def start_project(
    move: Move, kingdom: Kingdom, name: str, reward: str, clocks: Clocks, price: int = 0
) -> None:
    move.require_gm()
    cost = growth.project_cost(price, reward, kingdom_modifiers(kingdom))
    move.object_to(*_objections(kingdom, reward), stats.lacks(kingdom, "treasure", cost.total))
    project = move.create(Project, kingdom=kingdom, name=name, reward=reward)
    move.say(f"{kingdom.name} begins a project: {name}", about=kingdom)
    _add_clocks(move, kingdom, project, clocks, cost if price else Sum())


def _require_open(move: Move, project: Project) -> Kingdom:
    move.require_gm()
    if not project.is_open:
        raise Refused("That project is over.")
    return move.get(Kingdom, project.kingdom_id)


@move_kind("extend_project")
def extend_project(move: Move, project: Project, clocks: Clocks, price: int = 0) -> None:
    kingdom = _require_open(move, project)
    move.object_to(stats.lacks(kingdom, "treasure", price))
    _add_clocks(move, kingdom, project, clocks, Sum().plus("More work on the project", price))


def _clocks(move: Move, project: Project) -> list[Clock]:
    return move.all(Clock.objects.filter(stage__project=project))


def _is_done(move: Move, project: Project) -> bool:
    return all(clock.filled == clock.segments for clock in _clocks(move, project))


def _close(move: Move, project: Project) -> None:
    move.set(project, is_open=False)
    for clock in _clocks(move, project):
        move.set(clock, put_away=True)


def _reward(move: Move, kingdom: Kingdom, project: Project) -> None:
    _close(move, project)
    move.say(f"{project.name} is finished", about=kingdom)
    move.emit(Event.TALLY, kingdom, "growth", 1)
    one = Sum.of(project.name, 1)
    match project.reward:
        case "land":
            stats.shift(move, kingdom, "land", one)
            stats.change_standing(move, kingdom, growth.land_standing(kingdom_modifiers(kingdom)))
        case "shield":
            stats.shift(move, kingdom, "shield", one)
        case "wild":
            stats.change_wild(move, kingdom, -one)
        case "improvement":
            move.add(kingdom, "improvements_owed", 1)
            move.say(f"{kingdom.name} can now add an improvement")
        case "subjects":
            move.add(kingdom, "subjects_owed", 1)
            move.say(f"{kingdom.name} can now add a subject group")
        case "mend":
            move.set(kingdom, shield_problems=0)
            move.say(f"{kingdom.name}'s shield problems are mended")


@move_kind("finish_project")
def finish_project(move: Move, project: Project) -> None:
    kingdom = _require_open(move, project)
    objections = _objections(kingdom, project.reward)
    if not _is_done(move, project):
        objections.insert(0, "Its clocks are not all full.")
    move.object_to(*objections)
    _reward(move, kingdom, project)


@move_kind("abandon_project")
def abandon_project(move: Move, project: Project) -> None:
    kingdom = _require_open(move, project)
    _close(move, project)
    move.say(f"{project.name} is abandoned", about=kingdom)


def on_clock_filled(move: Move, clock: Clock, spare: int) -> None:
    for project in move.all(Project.objects.filter(stages__clock=clock, is_open=True)):
        if not _is_done(move, project):
            continue
        kingdom = move.get(Kingdom, project.kingdom_id)
        objections = _objections(kingdom, project.reward)
        if objections:
            # A player's roll must not fail because the reward has to wait.
            why = " ".join(objections)
            move.say(f"{project.name} waits for the GM to finish it. {why}", about=kingdom)
        else:
            _reward(move, kingdom, project)
