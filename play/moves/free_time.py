"""What each princess does in Free Time and Winding Down."""

from campaigns.engine.move import Move
from campaigns.engine.refusals import Refused
from campaigns.rules.sums import Sum, counted
from catalogue.queries import book_of
from catalogue.rules.modifiers import Held, Modifiers
from dice.service import roll_die
from factions.models import Relation
from factions.queries import enemies
from kingdoms.moves import stats
from play.models import Affair, FreeTimeLine, Reflection
from play.moves import troubles, wild
from play.moves.acting import act
from play.moves.aftermath import require_unapplied
from play.moves.dice import Faces, make_roll, named, tick_by_roll
from play.moves.rolls import act_on_clock
from play.queries import affairs
from play.rules import aftermath, free_time
from play.rules.choices import ActionChoices
from play.rules.free_time import IndulgeChoices
from princesses.models import Princess
from princesses.moves import tracks
from princesses.rules.sheet import Sheet


def _her_affair(move: Move, princess: Princess) -> Affair:
    affair = affairs.current_affair(tracks.home(move, princess))
    if affair is None:
        raise Refused("Free Time comes after an affair.")
    return move.own(affair)


def _note(move: Move, princess: Princess, kind: str, label: str, actions: int) -> None:
    affair = _her_affair(move, princess)
    move.create(FreeTimeLine, affair=affair, princess=princess, kind=kind, label=label, actions=actions)


def _spend_action(move: Move, princess: Princess, kind: str, label: str) -> Sheet:
    tracks.require_holder(move, princess)
    sheet, at_war = tracks.read_sheet(move, princess), bool(enemies(tracks.home(move, princess)))
    if affairs.budget(_her_affair(move, princess), princess.pk, sheet, at_war).total < 1:
        move.object_to(f"{princess.name} has no Free Time action left. Another costs 1 Treasure.")
    _note(move, princess, kind, label, -1)
    return sheet


def buy_action(move: Move, princess: Princess) -> None:
    tracks.require_holder(move, princess)
    kingdom = tracks.home(move, princess)
    move.object_to(stats.lacks(kingdom, "treasure", free_time.ACTION_PRICE))
    _note(move, princess, "bought", "Bought", 1)
    move.say(f"{princess.name} buys another Free Time action", about=princess)
    stats.change_treasure(
        move, kingdom, Sum.of("An extra action", -free_time.ACTION_PRICE, "topic/free-time")
    )


def grant_actions(move: Move, princess: Princess, delta: int) -> None:
    move.require_gm()
    if delta:
        _note(move, princess, "granted", aftermath.BY_THE_GM, delta)
        move.say(
            f"{princess.name} {'gains' if delta > 0 else 'loses'} {counted(abs(delta), 'Free Time action')}"
        )


def train(move: Move, princess: Princess, track: str) -> None:
    sheet = _spend_action(move, princess, "train", "Train")
    move.say(f"{princess.name} trains {track.capitalize()}", about=princess)
    tracks.mark_xp(move, princess, track, free_time.training_xp(track, sheet.modifiers))


def indulge(move: Move, princess: Princess, choices: IndulgeChoices, faces: Faces | None = None) -> None:
    sheet = _spend_action(move, princess, "indulge", "Indulge")
    plan = free_time.plan_indulgence(sheet, choices)
    cleared = make_roll(
        move, "indulge", f"{princess.name} indulges", princess, choices, plan, faces
    ).result.read
    tracks.mark_stress(move, princess, Sum.of("Indulging", -cleared, "topic/indulge"))
    if free_time.is_obsession(sheet.stress, cleared):
        move.add(princess, "obsessions_owed", 1)
        move.say(f"That is more than her {sheet.stress} Stress: {princess.name} falls into an obsession")


def choose_obsession(move: Move, princess: Princess, rule: str) -> None:
    tracks.require_holder(move, princess)
    move.object_to("" if princess.obsessions_owed else "She owes no obsession.")
    book, kingdom = book_of(move.campaign), tracks.home(move, princess)
    entry = book[rule]
    costs = Modifiers((Held(entry),)).when("taken")
    move.object_to(stats.lacks(kingdom, "treasure", -costs.sum("treasure_now").total))
    move.add(princess, "obsessions_owed", -1)
    move.say(f"{princess.name}'s obsession: {entry.name}", about=princess)
    stats.change_treasure(move, kingdom, costs.sum("treasure_now"))
    stats.change_chaos(move, kingdom, costs.sum("chaos_now"))
    if actions := costs.sum("actions_now").total:
        _note(move, princess, "obsession", entry.name, actions)
    if (level := costs.sum("lasting_harm_now").total) > 0:
        is_worse = princess.harms.filter(lasts_the_affair=True).exists()
        tracks.suffer_harm(move, princess, level + is_worse, "Exhausted" if is_worse else "Drained", True)
    for _ in range(costs.sum("complications_now").total):
        move.gm_undo_only = True
        roll = aftermath.complication_roll(roll_die(6, move.rng), chaos=0)
        troubles.add_complication(move, kingdom, book.row("complications", roll.total), roll)


def calm_the_wilds(
    move: Move, princess: Princess, choices: ActionChoices, faces: Faces | None = None
) -> None:
    _spend_action(move, princess, "calm", "Calm The Wilds")
    roll, _ = act(
        move, princess, "calm", f"calms the wilds with {choices.action.capitalize()}", choices, faces
    )
    kingdom = tracks.home(move, princess)
    before = kingdom.chaos
    stats.change_chaos(move, kingdom, free_time.calming(roll.result.outcome, roll.effect or 0))
    wild.calm(move, princess, kingdom, before)


def work_on_project(
    move: Move, princess: Princess, choices: ActionChoices, faces: Faces | None = None
) -> None:
    _spend_action(move, princess, "project", "Project work")
    act_on_clock(
        move, princess, "project", f"works on a project with {choices.action.capitalize()}", choices, faces
    )


def reach_out(move: Move, princess: Princess, choices: ActionChoices, faces: Faces | None = None) -> None:
    _spend_action(move, princess, "reach-out", "Reach Out")
    relation = named(move, Relation, choices.relation, "relation")
    roll, plan = act(move, princess, "reach-out", f"reaches out to {relation}", choices, faces)
    tick_by_roll(move, move.own(relation.clock), roll, plan.modifiers.sum("ticks"))


def reflect(move: Move, princess: Princess, track: str) -> None:
    """Her choice shows to the others only when Winding Down is applied."""
    tracks.require_holder(move, princess)
    affair = _her_affair(move, princess)
    require_unapplied(affair, "winding-down")
    if earlier := affair.reflections.filter(princess=princess).first():
        move.set(move.own(earlier), track=track)
    else:
        move.create(Reflection, affair=affair, princess=princess, track=track)
    if move.changes:
        move.say(f"{princess.name} has decided what the talk was about", about=princess)
