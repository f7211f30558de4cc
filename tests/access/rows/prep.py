from play.models import Affair
from play.prep import building
from tests.access.table import GM, form, page, tap, the
from tests.access.world import thing
from tests.table import play


def _prepare(move, kingdom):
    affair = building.add_affair(move, kingdom, "Secret: geese")
    scene = building.add_scene(move, affair, "Secret: the pond", "Secret: it is deep")
    building.add_cast(move, scene, building.add_threat(move, affair, "Secret: a gander"))
    building.add_clock(move, affair, "Secret: the stampede", scene=scene)
    building.add_secret(move, affair, "Secret: they can read")


@thing
def planned_affair(world):
    play(world.gm, _prepare, world.kingdom)
    return Affair.objects.latest("pk")


@thing
def planned_scene(world):
    return world.planned_affair.scenes.get()


@thing
def planned_cast(world):
    return world.planned_scene.parts.get(kind="cast")


@thing
def planned_threat(world):
    return world.planned_cast.prop


@thing
def planned_clock(world):
    return world.planned_scene.parts.get(kind="clock")


@thing
def planned_secret(world):
    return world.planned_affair.secrets.get()


ROWS = [
    form("start_preparing", the.kingdom, who=GM),
    page("prepare", the.planned_affair, who=GM),
    page("prepare", the.affair, who=GM),
    tap("discard_open_affair", the.planned_affair, who=GM),
    form("plan_scene", the.planned_affair, who=GM),
    form("add_secret", the.planned_affair, who=GM),
    form("carry_leftovers", the.ended_affair, who=GM),
    tap("dismiss_leftovers", the.ended_affair, who=GM),
    form("edit_prop", the.planned_threat, who=GM),
    form("edit_planned_scene", the.planned_scene, who=GM),
    tap("reorder_scene", the.planned_scene, who=GM, data={"delta": 1}),
    tap("remove_planned_scene", the.planned_scene, who=GM),
    tap("start_planned_scene", the.planned_scene, who=GM),
    form("add_scene_clock", the.planned_scene, who=GM),
    form("edit_scene_clock", the.planned_clock, who=GM),
    tap("face_cast", the.planned_cast, who=GM),
    form("edit_secret", the.planned_secret, who=GM),
    tap("remove_secret", the.planned_secret, who=GM),
    tap("tell_secret", the.planned_secret, who=GM),
]
