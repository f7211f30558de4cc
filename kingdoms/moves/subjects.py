from collections.abc import Mapping

from campaigns.engine.edits import Edits, describe, revise
from campaigns.engine.kinds import move_kind
from campaigns.engine.move import Move
from campaigns.engine.refusals import Refused
from campaigns.rules.sums import Sum
from catalogue.queries import book_of
from catalogue.rules.modifiers import Held
from catalogue.rules.targets import Target
from kingdoms.models import Kingdom, Quirk, Subject
from kingdoms.moves import stats
from kingdoms.moves.assets import spend_advance
from kingdoms.queries.kingdoms import kingdom_modifiers, subject_room
from kingdoms.rules import subjects
from kingdoms.rules.subjects import FED_UP, HARM

Quirks = Mapping[str, str]
"""Each strength's and weakness's key, with what was chosen for it."""


def _quirk_objections(kingdom: Kingdom, trait: str, quirks: Quirks) -> list[str]:
    held = [Held(book_of(kingdom.campaign)[key], choice) for key, choice in quirks.items()]
    return subjects.quirk_objections(held, trait, kingdom_modifiers(kingdom))


def _room_objection(kingdom: Kingdom, are_fairies: bool) -> str:
    if are_fairies:
        if not kingdom_modifiers(kingdom).grants(Target.FAIRIES):
            return "Nothing here, such as Fairy Circles, draws fairies."
        if kingdom.subjects.filter(are_fairies=True, harm__lt=FED_UP).exists():
            return "It has fairies already."
        return ""
    room = subject_room(kingdom)
    if room.free <= 0:
        return f"Its Land supports only {room.limit.total} subject groups."
    return ""


@move_kind("add_subjects")
def add_subjects(
    move: Move,
    kingdom: Kingdom,
    name: str,
    trait: str,
    quirks: Quirks,
    are_fairies: bool = False,
    is_free: bool = False,
    is_set_up: bool = False,
) -> None:
    """With `is_set_up` they are copied from paper, where the Land and boons that they need may come later."""
    move.require_gm()
    move.require_room(Subject)
    objections = []
    if not is_set_up:
        objections = [*_quirk_objections(kingdom, trait, quirks), _room_objection(kingdom, are_fairies)]
    if not is_free and not are_fairies:
        objections.append(spend_advance(move, kingdom, "subjects_owed"))
    move.object_to(*objections)
    subject = move.create(Subject, kingdom=kingdom, name=name, trait=trait, are_fairies=are_fairies)
    for rule, choice in quirks.items():
        move.create(Quirk, subject=subject, rule=rule, choice=choice)
    move.say(f"{name} settle in {kingdom.name}", about=kingdom)


@move_kind("edit_subjects")
def edit_subjects(move: Move, subject: Subject, edits: Edits, quirks: Quirks) -> None:
    move.require_gm()
    kingdom = move.get(Kingdom, subject.kingdom_id)
    old_quirks = move.all(subject.quirks.all())
    changes = describe(subject, revise(move, subject, edits))
    if quirks != {quirk.rule: quirk.choice for quirk in old_quirks}:
        move.object_to(*_quirk_objections(kingdom, subject.trait, quirks))
        for quirk in old_quirks:
            move.delete(quirk)
        for rule, choice in quirks.items():
            move.create(Quirk, subject=subject, rule=rule, choice=choice)
        if changes:
            changes += ", "
        changes += "strengths and weaknesses"
    if changes:
        move.say(f"{subject.name} are edited: {changes}", about=kingdom)


def change_harm(move: Move, subject: Subject, change: Sum) -> None:
    if move.add(subject, "harm", change.total, high=FED_UP):
        leaving = ", and leave" if subject.harm == FED_UP else ""
        move.say(f"{subject.name} are now {HARM[subject.harm]}{leaving}", change)


@move_kind("nudge_harm")
def nudge_harm(move: Move, subject: Subject, delta: int) -> None:
    move.require_gm()
    change_harm(move, subject, Sum.of("By the GM", delta))


def petition(move: Move, subject: Subject) -> None:
    """A new group takes a lost one's place, for Treasure."""
    if subject.harm < FED_UP:
        raise Refused(f"{subject.name} have not left.")
    kingdom = move.get(Kingdom, subject.kingdom_id)
    cost = subjects.replacement_cost(kingdom.tier)
    move.object_to(
        stats.lacks(kingdom, "treasure", cost.total), _room_objection(kingdom, subject.are_fairies)
    )
    move.set(subject, harm=0)
    move.say(f"New {subject.name} come to {kingdom.name}", about=kingdom)
    stats.pay(move, kingdom, "treasure", cost)


@move_kind("replace_subjects")
def replace_subjects(move: Move, subject: Subject) -> None:
    move.require_gm()
    petition(move, subject)


@move_kind("remove_subjects")
def remove_subjects(move: Move, subject: Subject) -> None:
    move.require_gm()
    for quirk in move.all(subject.quirks.all()):
        move.delete(quirk)
    move.delete(subject)
    move.say(f"{subject.name} are taken off the sheet")
