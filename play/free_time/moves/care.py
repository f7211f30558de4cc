"""Free Time spent on mending: a princess, her weapon, the subjects and the shields."""

from dataclasses import replace

from campaigns.engine.kinds import move_kind
from campaigns.engine.move import Move
from campaigns.engine.refusals import Refused
from campaigns.rules.sums import Sum
from kingdoms.models import Subject
from kingdoms.moves.growth import keep_up_shields
from kingdoms.moves.subjects import change_harm, petition
from kingdoms.rules.subjects import FED_UP
from play.free_time.moves.budget import (
    her_affair,
    her_budget,
    hindrance_to_roll,
    note,
    spend_action,
    spend_on_chore,
)
from play.free_time.queries import budgets as queries
from play.free_time.rules import activities as free_time
from play.free_time.rules.activities import TreatmentChoices
from play.models import Roll
from play.progress import moves as marks
from play.progress.queries.subjects import SUBJECTS_NURSED, has_had, turn_of
from play.rolls.moves import subjects
from play.rolls.moves.acting import act, plan_roll
from play.rolls.moves.dice import Faces, make_roll, tell_what_happened
from play.rolls.rules.choices import ActionChoices
from princesses.models import Princess
from princesses.moves import tracks


def _pay_for_recovery(move: Move, princess: Princess) -> bool:
    """Spend an action, unless the princess still has her free Recover. Returns whether she has."""
    tracks.require_holder(move, princess)
    if her_budget(move, princess).has_free_recover:
        return True
    spend_action(move, princess, "recover-again", "Recover")
    return False


def _heal_by(move: Move, princess: Princess, roll: Roll, was_free: bool) -> None:
    # The free Recover is crossed off only after the roll, whose planner asks whether she has it.
    if was_free:
        note(move, princess, "recover", "Her free Recover", 0)
    tracks.tick_healing(move, princess, free_time.healing_ticks(roll.result.outcome, roll.effect or 0))


@move_kind("recover")
def recover(move: Move, princess: Princess, choices: ActionChoices, faces: Faces | None = None) -> None:
    is_free = _pay_for_recovery(move, princess)
    choices = replace(choices, action=free_time.RECOVERY_ACTION)
    roll, _ = act(move, princess, "recover", "recovers", choices, faces)
    _heal_by(move, princess, roll, is_free)


@move_kind("be_treated")
def be_treated(move: Move, princess: Princess, choices: TreatmentChoices, faces: Faces | None = None) -> None:
    is_free = _pay_for_recovery(move, princess)
    kingdom = tracks.home(move, princess)
    carer = queries.carers(princess, kingdom).get(choices.carer)
    if not carer:
        raise Refused("They cannot treat her now.", "carer")
    move.object_to(hindrance_to_roll(move, princess, "treatment"))
    plan = plan_roll(move, princess, "treatment", choices)
    text = f"{princess.name} is treated by {carer}"
    subject = next(iter(move.all(Subject.objects.filter(kingdom=kingdom, ref=choices.carer))), None)
    if subject and not subjects.call_on(move, subject, princess, plan, faces):
        if not is_free:
            note(move, princess, "untreated", "Nobody came to treat her", 1)
        return
    roll = make_roll(move, "treatment", text, princess, choices, plan, faces)
    _heal_by(move, princess, roll, is_free)
    if subject:
        pays_for_asking = None if subjects.has_orders(subject) else princess
        subjects.finish_task(move, subject, pays_for_asking, plan, roll)


@move_kind("take_a_break")
def take_a_break(move: Move, princess: Princess, happened: str = "") -> None:
    modifiers = spend_on_chore(move, princess, "break", "Take A Break")
    move.say(f"{princess.name} takes a break", about=princess)
    tell_what_happened(move, happened)
    tracks.mark_stress(move, princess, free_time.break_stress(modifiers))
    tracks.tick_healing(move, princess, Sum.of("Take A Break", 1, "topic/take-a-break"))


@move_kind("replace_weapon")
def replace_weapon(move: Move, princess: Princess, weapon: str = "", happened: str = "") -> None:
    spend_on_chore(move, princess, "weapon", "Replace her weapon")
    move.set(princess, weapon_lost=False, weapon=weapon or princess.weapon)
    new_one = f": {weapon}" if weapon else ""
    move.say(f"{princess.name} replaces her weapon{new_one}", about=princess)
    tell_what_happened(move, happened)


@move_kind("tend_shields")
def tend_shields(move: Move, princess: Princess, happened: str = "") -> None:
    spend_on_chore(move, princess, "upkeep", "Shield upkeep")
    move.say(f"{princess.name} tends the shields", about=princess)
    tell_what_happened(move, happened)
    keep_up_shields(move, tracks.home(move, princess))


def _require_her_subjects(princess: Princess, subject: Subject) -> None:
    if subject.kingdom_id != princess.kingdom_id:
        raise Refused(f"{subject.name} are not her subjects.", "subject")


@move_kind("nurse_subjects")
def nurse_subjects(move: Move, princess: Princess, subject: Subject, happened: str = "") -> None:
    """One more level, on top of what their rest healed."""
    spend_on_chore(move, princess, "nurse", f"Nurse {subject.name}")
    _require_her_subjects(princess, subject)
    if not subject.harm:
        raise Refused(f"{subject.name} are well.", "subject")
    if subject.harm >= FED_UP:
        raise Refused(f"{subject.name} have left.", "subject")
    affair = her_affair(move, princess)
    if has_had(SUBJECTS_NURSED, affair, subject):
        move.object_to(f"{subject.name} have been nursed already this Free Time.")
    marks.mark(move, tracks.home(move, princess), SUBJECTS_NURSED, detail=turn_of(affair, subject))
    move.say(f"{princess.name} nurses {subject.name}", about=princess)
    tell_what_happened(move, happened)
    change_harm(move, subject, Sum.of(f"{princess.name}'s care", -1, "topic/subject-harm"))


@move_kind("petition_for_subjects")
def petition_for_subjects(move: Move, princess: Princess, subject: Subject, happened: str = "") -> None:
    spend_on_chore(move, princess, "petition", "Petition for subjects")
    _require_her_subjects(princess, subject)
    move.say(f"{princess.name} petitions for new subjects", about=princess)
    tell_what_happened(move, happened)
    petition(move, subject)
