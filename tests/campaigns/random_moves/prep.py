from campaigns.engine.edits import Edits
from kingdoms.models import Kingdom
from play.models import Affair, PlannedScene, Prop, ScenePart, Secret
from play.prep import building, leftovers, moves, running, scenes
from play.prep.scenes import Contents, NewThreat


def _contents(game):
    number = game.rng.randrange(1000)
    return Contents(
        threat=NewThreat(f"Gander {number}", 2, is_person=game.pick(True, False)),
        new_place=game.pick("", f"Pond {number}"),
        new_handout=game.pick("", f"Letter {number}"),
        new_clock={"name": "Stampede", "visibility": game.pick("public", "name-only", "secret")},
    )


def start_preparing(game):
    return game.play(moves.start_preparing, game.any(Kingdom), "Swans")


def discard_open_affair(game):
    return game.play(moves.discard_open_affair, game.any(Affair, step="prepared"))


def edit_prop(game):
    return game.play(moves.edit_prop, game.any(Prop, clock=None), game.edits(name=["A swan", "A duck"]))


def plan_scene(game):
    edits = Edits({"name": "The pond", "position": game.pick("controlled", "desperate")})
    return game.play(scenes.plan_scene, game.any(Affair), edits, _contents(game))


def edit_planned_scene(game):
    edits = game.edits(name=["The reeds", "The weir"], in_the_wilds=[True, False])
    return game.play(scenes.edit_planned_scene, game.any(PlannedScene), edits, _contents(game))


def reorder_scene(game):
    return game.play(scenes.reorder_scene, game.any(PlannedScene), game.pick(-1, 1))


def remove_planned_scene(game):
    return game.play(scenes.remove_planned_scene, game.any(PlannedScene))


def add_scene_clock(game):
    return game.play(scenes.add_scene_clock, game.any(PlannedScene), name="Dusk")


def edit_scene_clock(game):
    return game.play(scenes.edit_scene_clock, game.any(ScenePart, kind="clock"), "Dawn", 8, False, "public")


def add_secret(game):
    return game.play(scenes.add_secret, game.any(Affair), "They can read")


def edit_secret(game):
    return game.play(scenes.edit_secret, game.any(Secret), game.edits(text=["They vote", "They sing"]))


def remove_secret(game):
    return game.play(scenes.remove_secret, game.any(Secret))


def start_planned_scene(game):
    return game.play(running.start_planned_scene, game.any(PlannedScene, affair__step="affair"))


def face_cast(game):
    # A cast in an affair that is under way is too rare to wait for.
    affair = game.any(Affair, step="affair")

    def cast_and_face(move):
        own = move.get(Affair, affair.pk)
        scene = building.add_scene(move, own, "An ambush")
        running.face_cast(move, building.add_cast(move, scene, building.add_threat(move, own, "Geese", 1)))

    if not ScenePart.objects.filter(kind="cast", scene__affair=affair).exists():
        return game.play(cast_and_face)
    return game.play(running.face_cast, game.any(ScenePart, kind="cast", scene__affair=affair))


def tell_secret(game):
    return game.play(running.tell_secret, game.any(Secret))


def carry_on(game):
    affair = game.any(Affair, ended_in__gt=0)
    chosen = [row.ref for row in [*affair.scenes.all(), *affair.secrets.all(), *affair.props.all()]]
    return game.play(leftovers.carry_on, affair, chosen, name="More geese")


def dismiss_leftovers(game):
    return game.play(leftovers.dismiss_leftovers, game.any(Affair, ended_in__gt=0))


MOVES = [
    start_preparing,
    discard_open_affair,
    edit_prop,
    plan_scene,
    edit_planned_scene,
    reorder_scene,
    remove_planned_scene,
    add_scene_clock,
    edit_scene_clock,
    add_secret,
    edit_secret,
    remove_secret,
    start_planned_scene,
    face_cast,
    tell_secret,
    carry_on,
    dismiss_leftovers,
]
