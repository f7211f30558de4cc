"""Free Time spent on other groups: lobbying, asking for money or a loan, and reports."""

from campaigns import limits
from campaigns.engine.kinds import move_kind
from campaigns.engine.move import Move
from campaigns.engine.refusals import Refused
from campaigns.models import Clock
from campaigns.moves.clocks import tick
from campaigns.rules.clocks import STANDARD_EFFECT
from campaigns.rules.sums import Sum, signed
from catalogue.rules.targets import Target
from dice.service import Outcome
from factions.models import Faction, Relation
from factions.moves.big_picture import take_stance
from kingdoms.models import Subject
from kingdoms.moves import stats
from play.free_time.moves.budget import hindrance, hindrance_to_roll, roll_without_action, spend_action
from play.free_time.rules import activities as free_time
from play.free_time.rules.activities import BorrowChoices, SubmissionChoices, SwayChoices
from play.models import Consequence, Report, Roll
from play.progress import moves as marks
from play.progress.queries.evening import marks as tallies
from play.rolls.moves.acting import act, plan_roll
from play.rolls.moves.consequences import WORSE_RELATIONS
from play.rolls.moves.dice import Faces, aimed_clock, friendly_ticks_by, make_roll, named, tick_by_roll
from play.rolls.rules.choices import ActionChoices
from play.rolls.rules.outcomes import achieved
from play.rolls.rules.rolls import STANDING_PUSH, Plan
from princesses.models import Item, Princess
from princesses.moves import tracks

_LONGEST_REPORT = 20 * free_time.REPORT_CLOCK


def her_relation(move: Move, princess: Princess, ref: str) -> Relation:
    tracks.require_holder(move, princess)
    relation = named(move, Relation, ref, "relation")
    if relation.kingdom_id != princess.kingdom_id or relation.is_with_monsters:
        raise Refused("Choose a group that her kingdom has dealings with.", "relation")
    return relation


def approach(
    move: Move, princess: Princess, kind: str, doing: str, choices: ActionChoices, faces: Faces | None
) -> tuple[Roll, Plan]:
    """What all three uses of Reach Out share."""
    spend_action(move, princess, kind, "Reach Out", choices.action)
    marks.mark(move, tracks.home(move, princess), "dealings")
    return act(move, princess, kind, doing, choices, faces)


@move_kind("sway")
def sway(move: Move, princess: Princess, choices: SwayChoices, faces: Faces | None = None) -> None:
    relation = her_relation(move, princess, choices.relation)
    matter = named(move, Clock, choices.clock, "clock")
    hard_case = aimed_clock(move, choices.hard_case)
    if matter.kind != Clock.Kind.BIG_PICTURE:
        raise Refused("Choose a big picture clock.", "clock")
    roll, plan = approach(move, princess, "sway", f"reaches out to sway {relation}", choices, faces)
    level = achieved(roll.result.outcome, roll.effect or 0)
    if hard_case:
        tick_by_roll(move, hard_case, roll, plan.modifiers.sum(Target.TICKS))
        if hard_case.filled < hard_case.segments:
            return
        level = free_time.LASTING_SWAY
    if level >= STANDARD_EFFECT:
        known = matter.stances.filter(faction=relation.faction).first()
        stance = free_time.swayed(known.current if known else 0, choices.towards)
        take_stance(move, matter, relation.faction, stance, level >= free_time.LASTING_SWAY)
    elif level:
        move.say(f"{relation} would need something more: another action, a payment or a promise")
    else:
        move.say(f"{relation} will not be moved")


@move_kind("ask_for_support")
def ask_for_support(
    move: Move, princess: Princess, choices: ActionChoices, faces: Faces | None = None
) -> None:
    relation = her_relation(move, princess, choices.relation)
    kingdom = tracks.home(move, princess)
    objections = []
    if relation.faction.kind != Faction.Kind.FACTION:
        objections.append("Only a faction gives financial support.")
    if tallies(kingdom, detail=relation.ref)["support"]:
        objections.append(f"{kingdom.name} has asked {relation} already this game session.")
    standing = free_time.SUPPORT_PRICE
    if choices.standing_push:
        standing += STANDING_PUSH
    move.object_to(*objections, stats.lacks(kingdom, "standing", standing))
    if relation.their_tier < 1:
        move.confirm(
            f"{relation} can give no Treasure at Tier 0, and asking still costs {standing} Standing.",
            button="Ask anyway",
        )
    roll, _ = approach(move, princess, "support", f"asks {relation} for support", choices, faces)
    marks.mark(move, kingdom, "support", detail=relation.ref)
    stats.pay(move, kingdom, "standing", Sum.of("The request", free_time.SUPPORT_PRICE, "topic/reach-out"))
    outcome = roll.result.outcome
    stats.change_treasure(move, kingdom, free_time.support(outcome, roll.effect or 0, relation.their_tier))
    if outcome is Outcome.FUMBLE:
        faced = move.create(
            Consequence,
            kind=Consequence.Kind.OTHER,
            princess=princess,
            roll=roll,
            level=1,
            text=f"relations with {relation} fall",
            clock=relation.clock,
            effect=WORSE_RELATIONS,
        )
        # It is resisted through the consequence, and not by the roll's own button.
        move.set(roll, resisted=True)
        move.say(f"{princess.name} faces {faced}", about=princess)


@move_kind("borrow")
def borrow(move: Move, princess: Princess, choices: BorrowChoices, faces: Faces | None = None) -> None:
    kingdom = tracks.home(move, princess)
    plan = plan_roll(move, princess, "borrow", choices)
    objection = hindrance(princess, plan.modifiers) or stats.lacks(kingdom, "treasure", choices.treasure)
    spend_action(move, princess, "borrow", "Borrow Something Special", objection=objection)
    move.require_room(Item, princess=princess)
    name = choices.item
    if choices.subject:
        subject = named(move, Subject, choices.subject, "subject")
        name = f"{name}, for {subject.name}"[: limits.NAME]
    roll = roll_without_action(move, princess, "borrow", f"asks to borrow {name}", choices, plan, faces)
    loan = free_time.loan(roll.result.outcome, kingdom.tier, plan.modifiers, choices)
    if not loan.is_found:
        move.say("There is none to be had")
        return
    move.create(Item, princess=princess, name=name, quality=loan.quality.total)
    move.say(f"{princess.name} borrows {name}, of quality {loan.quality.total}", loan.quality, about=princess)
    stats.pay(move, kingdom, "treasure", Sum().plus("A better loan", loan.spent))


def _her_report(move: Move, princess: Princess, ref: str) -> Report:
    report = named(move, Report, ref, "target")
    if report.is_submitted or report.kingdom_id != princess.kingdom_id:
        raise Refused("That report is not on her kingdom's desk.", "target")
    return report


@move_kind("write_report")
def write_report(move: Move, princess: Princess, choices: ActionChoices, faces: Faces | None = None) -> None:
    """With no target, it begins a report that is named after the roll's goal."""
    spend_action(move, princess, "report", "Write a report", choices.action)
    if choices.target:
        report = _her_report(move, princess, choices.target)
    else:
        move.require_room(Report, is_submitted=False)
        name = choices.goal or f"{princess.name}'s report"
        report = move.create(Report, kingdom_id=princess.kingdom_id, name=name[: limits.NAME])
    roll, plan = act(move, princess, "report", f"writes with {choices.action.capitalize()}", choices, faces)
    ticks = friendly_ticks_by(roll, report.filled, plan.modifiers.sum(Target.TICKS))
    change = move.add(report, "ticks", ticks.total, high=_LONGEST_REPORT)
    why = ticks.at_most(change, "It is complete")
    move.say(f"{report.name}: {signed(change)}, now {report.progress}", why)


@move_kind("submit_report")
def submit_report(
    move: Move, princess: Princess, choices: SubmissionChoices, faces: Faces | None = None
) -> None:
    """Posting it takes no action."""
    relation = her_relation(move, princess, choices.relation)
    report = _her_report(move, princess, choices.target)
    quality = report.quality
    if quality is None:
        raise Refused("Its first clock is not full yet.", "target")
    move.object_to(hindrance_to_roll(move, princess, "submit-report"))
    plan = plan_roll(move, princess, "submit-report", choices)
    text = f"{princess.name} submits {report.name} to {relation}"
    roll = make_roll(move, "submit-report", text, princess, choices, plan, faces)
    move.set(report, is_submitted=True)
    marks.mark(move, tracks.home(move, princess), "report")
    ticks = free_time.report_ticks(roll.result.outcome, quality)
    tick(move, move.own(relation.clock), ticks.total, ticks)
