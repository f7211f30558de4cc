"""Commanding and leading subjects, and their own rolls."""

from dataclasses import replace

from campaigns.engine.kinds import move_kind
from campaigns.engine.move import Move
from campaigns.engine.refusals import Refused
from campaigns.rules.sums import Sum
from catalogue.rules.conditions import Condition
from catalogue.rules.targets import Target
from dice.service import roll_pool
from kingdoms.models import Kingdom, Subject
from kingdoms.moves.subjects import change_harm
from kingdoms.queries.kingdoms import group_of
from kingdoms.rules.subjects import BROKEN, HARM
from play.models import Aid, Roll
from play.progress import moves as marks
from play.progress.queries.evening import current_affair
from play.progress.queries.subjects import SUBJECTS_ACTED, has_had, subjects_free_time, turn_of
from play.rolls.moves.acting import act
from play.rolls.moves.dice import Faces, aimed_clock, make_roll, named, shown_dice, tick_by_roll
from play.rolls.moves.teamwork import give_set_up, set_up_objection
from play.rolls.queries.aids import orders_for
from play.rolls.queries.plans import plan_for_table
from play.rolls.queries.replay import current_replay
from play.rolls.rules import teamwork
from play.rolls.rules.actions import push_to_help
from play.rolls.rules.choices import ActionChoices, SubjectChoices
from play.rolls.rules.outcomes import has_failed, outcome_conditions
from play.rolls.rules.rolls import Plan
from play.rolls.rules.subjects import plan_luck
from princesses.models import Princess
from princesses.moves import tracks


def _unfit(subject: Subject) -> str:
    """An objection, if there is one."""
    if subject.harm >= BROKEN:
        return f"{subject.name} are {HARM[subject.harm]}, and can do nothing."
    return ""


def _busy(move: Move, subject: Subject) -> str:
    """An objection, if there is one."""
    affair = subjects_free_time(move.get(Kingdom, subject.kingdom_id))
    if affair and has_had(SUBJECTS_ACTED, affair, subject):
        return f"{subject.name} have had their action this Free Time."
    return ""


def _use_their_action(move: Move, subject: Subject) -> None:
    kingdom = move.get(Kingdom, subject.kingdom_id)
    affair = subjects_free_time(kingdom)
    if affair:
        move.object_to(_busy(move, subject))
        marks.mark(move, kingdom, SUBJECTS_ACTED, detail=turn_of(affair, subject))


def has_orders(subject: Subject) -> bool:
    """If so, the princess who commanded them has paid for their next roll."""
    return bool(orders_for(subject))


def _drop_orders(move: Move, subject: Subject) -> None:
    for order in move.all(orders_for(subject)):
        move.delete(order)


@move_kind("command")
def command(move: Move, princess: Princess, choices: ActionChoices, faces: Faces | None = None) -> None:
    subject = named(move, Subject, choices.target, "target")
    group = group_of(subject, move.get(Kingdom, subject.kingdom_id))
    modifiers = group.modifiers.when(Condition.COMMANDED, Condition.of_action(choices.action))
    move.object_to(_unfit(subject), _busy(move, subject), modifiers.objection())
    bother = teamwork.command_stress(None, modifiers).total
    if bother > 0:
        # A poor roll adds 1 to what these subjects cost anyway.
        tracks.warn_of_scar(move, princess, tracks.read_sheet(move, princess), bother + 1, certain=False)

    doing = f"commands {subject.name} with {choices.action.capitalize()}"
    roll, _ = act(move, princess, "command", doing, choices, faces)

    tracks.mark_stress(move, princess, teamwork.command_stress(roll.result.outcome, modifiers))
    order = teamwork.order_from(f"{princess.name}'s command", roll.result.outcome, choices.gives, modifiers)
    _drop_orders(move, subject)
    move.create(
        Aid,
        kind=Aid.Kind.ORDER,
        princess=princess,
        subject=subject,
        author=move.actor,
        text=order.label,
        dice=order.dice,
        effect=order.effect,
        position=order.position,
    )


def _who_asks(move: Move, choices: SubjectChoices, is_ordered: bool) -> Princess | None:
    """The princess who pays for this roll, if any. One who rolled a command has paid already."""
    gives_the_word = choices.how == "commanded" and not is_ordered
    if not (gives_the_word or choices.how == "led"):
        return None
    princess = named(move, Princess, choices.by, "by")
    tracks.require_holder(move, princess)
    return princess


def _try_again(move: Move, subject: Subject, price: Sum) -> None:
    earlier = Roll.objects.filter(campaign=move.campaign, kind="subjects", choices__subject=subject.ref)
    replay = current_replay()
    if replay:
        earlier = earlier.filter(pk__lt=replay.roll.pk)
    last = earlier.last()
    if not price.reasons or last is None or not has_failed(last.result.outcome):
        raise Refused("They can try again only after a failure, and with a strength that allows it.", "again")
    change_harm(move, subject, price)


def _bother(plan: Plan) -> Sum:
    """The Stress of asking these subjects for anything."""
    return teamwork.command_stress(None, plan.modifiers)


def _warn_of_bother(move: Move, princess: Princess, plan: Plan, besides: int = 0) -> None:
    tracks.warn_of_scar(move, princess, tracks.read_sheet(move, princess), _bother(plan).total + besides)


def _are_absent(move: Move, subject: Subject, plan: Plan, faces: Faces | None) -> bool:
    """Roll fortune for unreliable subjects, and say so if they do not come when they are called."""
    absent_up_to = plan.modifiers.sum(Target.SUBJECT_ABSENT).total
    # They came for a roll that is being amended.
    if not absent_up_to or (faces is not None and faces.is_amended):
        return False
    pool = plan_luck(plan.modifiers).pool
    luck = roll_pool(pool.total, move.rng)
    if luck.read > absent_up_to:
        return False
    dice = shown_dice(luck, typed=False, meaning="They do not come")
    move.say(f"{subject.name} are nowhere to be found", pool, dice=dice)
    _drop_orders(move, subject)
    return True


def call_on(move: Move, subject: Subject, princess: Princess, plan: Plan, faces: Faces | None) -> bool:
    """Ask subjects to throw the dice of a princess's own roll. Returns whether they come."""
    move.object_to(_unfit(subject), plan.modifiers.objection())
    _use_their_action(move, subject)
    if not has_orders(subject):
        _warn_of_bother(move, princess, plan)
    return not _are_absent(move, subject, plan, faces)


def finish_task(move: Move, subject: Subject, princess: Princess | None, plan: Plan, roll: Roll) -> None:
    """What any roll of theirs costs them, and the princess who asked for it, if she has not paid yet."""
    move.set(subject, acted_in=move.campaign.game_session)
    _drop_orders(move, subject)
    if princess:
        tracks.mark_stress(move, princess, _bother(plan))
    after = plan.modifiers.when(*outcome_conditions(roll.result.outcome))
    change_harm(move, subject, after.sum(Target.SUBJECT_HARM))


@move_kind("roll_subjects")
def roll_subjects(move: Move, choices: SubjectChoices, faces: Faces | None = None) -> None:
    subject = named(move, Subject, choices.subject, "subject")
    clock = aimed_clock(move, choices.clock)
    plan = plan_for_table(move.campaign, "subjects", choices)
    if choices.how == "fortune":
        make_roll(move, "subjects", f"Fortune for {subject.name}", None, choices, plan, faces)
        return

    affair = current_affair(move.get(Kingdom, subject.kingdom_id))
    if affair:
        # Its step decides whether this is Free Time, where they have no Position.
        move.rely_on(affair, "step")
    princess = _who_asks(move, choices, is_ordered=has_orders(subject))
    leader = princess if choices.how == "led" else None
    move.object_to(_unfit(subject), plan.modifiers.objection(), set_up_objection(leader) if leader else "")
    # Being led is part of a princess's own action, and a retry is part of the first try.
    if not (leader or choices.again):
        _use_their_action(move, subject)
    push = push_to_help(tracks.read_sheet(move, leader)) if leader else Sum()
    if princess:
        _warn_of_bother(move, princess, plan, besides=push.total)
    are_called = choices.how != "alone" and not choices.again
    if are_called and _are_absent(move, subject, plan, faces):
        return
    if choices.again:
        _try_again(move, subject, plan.modifiers.sum(Target.SUBJECT_RETRY))
        # The Harm that they have just taken counts against this try.
        plan = plan_for_table(move.campaign, "subjects", choices)

    text = f"{subject.name} Set Up {leader.name}" if leader else f"{subject.name} get to work"
    roll = make_roll(move, "subjects", text, None, choices, plan, faces)

    outcome = roll.result.outcome
    if leader:
        tracks.mark_stress(move, leader, push)
    if leader and not has_failed(outcome):
        boost = teamwork.boost_from(f"Set Up by {subject.name}", outcome, choices.gives)
        give_set_up(move, leader, replace(boost, dice=plan.modifiers.sum(Target.SET_UP_DICE).total))
    elif clock and not leader:
        tick_by_roll(move, clock, roll)
    finish_task(move, subject, princess, plan, roll)
