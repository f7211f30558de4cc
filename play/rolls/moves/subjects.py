"""Commanding and leading subjects, and their own rolls."""

from dataclasses import replace

from campaigns.engine.kinds import move_kind
from campaigns.engine.move import Move
from campaigns.engine.refusals import Refused
from campaigns.rules.sums import Sum
from catalogue.rules.conditions import Condition
from catalogue.rules.targets import Target
from dice.service import roll_die
from kingdoms.models import Kingdom, Subject
from kingdoms.moves.subjects import change_harm
from kingdoms.queries.kingdoms import group_of
from kingdoms.rules.subjects import BROKEN, HARM
from play.models import Aid, Roll
from play.progress import moves as marks
from play.progress.queries.subjects import SUBJECTS_ACTED, has_had, subjects_free_time, turn_of
from play.rolls.moves.acting import act
from play.rolls.moves.dice import Faces, aimed_clock, make_roll, named, tick_by_roll
from play.rolls.moves.teamwork import give_set_up, set_up_objection
from play.rolls.queries.plans import plan_for_table
from play.rolls.rules import teamwork
from play.rolls.rules.choices import ActionChoices, SubjectChoices
from play.rolls.rules.rolls import has_failed, outcome_conditions
from princesses.models import Princess
from princesses.moves import tracks


def _unfit(subject: Subject) -> str:
    return f"{subject.name} are {HARM[subject.harm]}, and can do nothing." * (subject.harm >= BROKEN)


def _busy(move: Move, subject: Subject) -> str:
    affair = subjects_free_time(move.get(Kingdom, subject.kingdom_id))
    has_acted = affair is not None and has_had(SUBJECTS_ACTED, affair, subject)
    return f"{subject.name} have had their action this Free Time." * has_acted


def _use_their_action(move: Move, subject: Subject) -> None:
    kingdom = move.get(Kingdom, subject.kingdom_id)
    if affair := subjects_free_time(kingdom):
        move.object_to(_busy(move, subject))
        marks.mark(move, kingdom, SUBJECTS_ACTED, detail=turn_of(affair, subject))


def _drop_orders(move: Move, subject: Subject) -> None:
    for order in move.all(Aid.objects.filter(subject=subject).all()):
        move.delete(order)


@move_kind("command")
def command(move: Move, princess: Princess, choices: ActionChoices, faces: Faces | None = None) -> None:
    subject = named(move, Subject, choices.target, "target")
    theirs = group_of(subject, move.get(Kingdom, subject.kingdom_id)).modifiers.when(
        Condition.COMMANDED, Condition.of_action(choices.action)
    )
    move.object_to(_unfit(subject), _busy(move, subject), theirs.objection())
    if (bother := teamwork.command_stress(None, theirs).total) > 0:
        tracks.warn_of_scar(move, princess, tracks.read_sheet(move, princess), bother + 1, certain=False)
    roll, _ = act(
        move,
        princess,
        "command",
        f"commands {subject.name} with {choices.action.capitalize()}",
        choices,
        faces,
    )
    tracks.mark_stress(move, princess, teamwork.command_stress(roll.result.outcome, theirs))
    order = teamwork.order_from(f"{princess.name}'s command", roll.result.outcome, choices.gives, theirs)
    _drop_orders(move, subject)
    gains = {"dice": order.dice, "effect": order.effect, "position": order.position}
    move.create(
        Aid,
        kind=Aid.Kind.ORDER,
        princess=princess,
        subject=subject,
        author=move.actor,
        text=order.label,
        **gains,
    )


def _who_asks(move: Move, choices: SubjectChoices, is_ordered: bool) -> Princess | None:
    if choices.how not in ("commanded", "led") or (is_ordered and choices.how == "commanded"):
        return None
    princess = named(move, Princess, choices.by, "by")
    tracks.require_holder(move, princess)
    return princess


def _try_again(move: Move, subject: Subject, price: Sum) -> None:
    last = Roll.objects.filter(campaign=move.campaign, kind="subjects", choices__subject=subject.ref).last()
    if not price.reasons or last is None or not has_failed(last.result.outcome):
        raise Refused("They can try again only after a failure, and with a strength that allows it.", "again")
    change_harm(move, subject, price)


@move_kind("roll_subjects")
def roll_subjects(move: Move, choices: SubjectChoices, faces: Faces | None = None) -> None:
    subject, clock = named(move, Subject, choices.subject, "subject"), aimed_clock(move, choices.clock)
    plan, is_luck = plan_for_table(move.campaign, "subjects", choices), choices.how == "fortune"
    if is_luck:
        make_roll(move, "subjects", f"Fortune for {subject.name}", None, choices, plan, faces)
        return
    princess = _who_asks(move, choices, Aid.objects.filter(subject=subject).exists())
    is_led = princess is not None and choices.how == "led"
    move.object_to(
        _unfit(subject), plan.modifiers.objection(), set_up_objection(princess) if princess and is_led else ""
    )
    # Being led is part of a princess's own action, and a retry is part of the first try.
    if not (is_led or choices.again):
        _use_their_action(move, subject)
    bother = teamwork.command_stress(None, plan.modifiers)
    if princess:
        tracks.warn_of_scar(move, princess, tracks.read_sheet(move, princess), bother.total)
    absent = plan.modifiers.sum(Target.SUBJECT_ABSENT).total * (choices.how != "alone" and not choices.again)
    if absent and not (faces and faces.is_amended) and (die := roll_die(6, move.rng)) <= absent:
        move.say(
            f"{subject.name} are nowhere to be found", dice={"faces": [die], "counted": [0], "typed": False}
        )
        _drop_orders(move, subject)
        return
    if choices.again:
        _try_again(move, subject, plan.modifiers.sum(Target.SUBJECT_RETRY))
        plan = plan_for_table(move.campaign, "subjects", choices)

    doing = f"Set Up {princess.name}" if princess and is_led else "get to work"
    roll = make_roll(
        move,
        "subjects",
        f"{subject.name} {doing}",
        None,
        choices,
        plan,
        faces,
        late_effect=Target.SUBJECT_EFFECT,
    )
    outcome = roll.result.outcome
    move.set(subject, acted_in=move.campaign.game_session)
    _drop_orders(move, subject)
    if princess:
        tracks.mark_stress(move, princess, bother)
    if princess and is_led and not has_failed(outcome):
        boost = teamwork.boost_from(f"Set Up by {subject.name}", outcome, choices.gives)
        give_set_up(move, princess, replace(boost, dice=plan.modifiers.sum(Target.SET_UP_DICE).total))
    elif clock and not is_led:
        tick_by_roll(move, clock, roll)
    change_harm(move, subject, plan.modifiers.when(*outcome_conditions(outcome)).sum(Target.SUBJECT_HARM))
