"""Spending advances, and the dots that boons give."""

from campaigns.engine.kinds import move_kind
from campaigns.engine.move import Move
from campaigns.engine.refusals import Refused
from catalogue.queries import book_of
from catalogue.rules.actions import ACTIONS, ATTRIBUTE_OF
from catalogue.rules.modifiers import Held, Modifiers
from catalogue.rules.targets import Target
from princesses.models import BonusDot, Princess
from princesses.moves.tracks import read_sheet, rely_on_entries, require_holder
from princesses.moves.traits import put_on_sheet
from princesses.queries import abilities_open_to, bonus_dots_owed, courts_of
from princesses.rules.creation import Pick, extra_court_objection
from princesses.rules.sheet import MOST_BONUS_DOTS, MOST_DOTS, USUAL_ACTION_CAP


@move_kind("raise_action")
def raise_action(move: Move, princess: Princess, action: str) -> None:
    require_holder(move, princess)
    attribute = ATTRIBUTE_OF[action]
    dots = getattr(princess, action)
    if dots == MOST_DOTS:
        raise Refused(f"No Action goes above {MOST_DOTS}.", "action")
    sheet = read_sheet(move, princess)
    cap = sheet.action_cap(attribute)
    objections = []
    if not getattr(princess, f"{attribute}_advances"):
        objections.append(f"She has no {attribute.capitalize()} advance.")
    if dots >= cap:
        objections.append(f"{action.capitalize()} stops at {cap} without Mastery.")
    move.object_to(*objections)
    if dots >= USUAL_ACTION_CAP:
        rely_on_entries(move, princess, [line.rule for line in sheet.mastery(attribute)])
    move.add(princess, f"{attribute}_advances", -1)
    move.add(princess, action, 1, high=MOST_DOTS)
    move.say(f"{princess.name} raises {action.capitalize()} to {dots + 1}", about=princess)


@move_kind("learn_ability")
def learn_ability(move: Move, princess: Princess, rule: str, choice: str = "") -> None:
    require_holder(move, princess)
    book = book_of(move.campaign)
    entry = book[rule]
    objections = []
    if not princess.heart_advances:
        objections.append("She has no Heart advance.")
    if entry not in abilities_open_to(princess):
        objections.append(f"{entry.name} is not open to her.")
    if choice and Modifiers((Held(entry, choice),)).grants(Target.EXTRA_COURT):
        dots = read_sheet(move, princess).dots
        objections.append(extra_court_objection(book[choice], dots, courts_of(princess)))
    move.object_to(*objections)
    court = f"court/{entry.details.court}"
    if court == princess.court:
        move.rely_on(princess, "court")
    for opens_the_court in princess.traits.filter(choice=court):
        move.rely_on(opens_the_court, "choice")
    move.add(princess, "heart_advances", -1)
    put_on_sheet(move, princess, Pick(rule, choice))
    move.say(f"{princess.name} learns {entry.name}", about=princess)


@move_kind("place_bonus_dot")
def place_bonus_dot(move: Move, princess: Princess, rule: str, action: str) -> None:
    """With no Action the princess goes without, as when her sheet already has the dot."""
    require_holder(move, princess)
    boon = book_of(move.campaign)[rule]
    if boon not in bonus_dots_owed(princess, read_sheet(move, princess)):
        raise Refused(f"{boon.name} has no dot left for her.")
    rely_on_entries(move, princess, [rule])
    move.create(BonusDot, princess=princess, rule=rule)
    if not action:
        move.say(f"{princess.name} goes without the dot from {boon.name}", about=princess, rule=rule)
        return
    if action not in (boon.details.actions or ACTIONS):
        raise Refused(f"{boon.name} cannot raise {action.capitalize()}.", "action")
    if not move.add(princess, action, 1, high=MOST_BONUS_DOTS):
        raise Refused(f"This dot takes no Action above {MOST_BONUS_DOTS}.", "action")
    raised = f"{action.capitalize()} to {getattr(princess, action)}"
    move.say(f"{princess.name} raises {raised} with {boon.name}", about=princess, rule=rule)
