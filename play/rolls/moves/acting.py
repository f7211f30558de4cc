"""What every roll of an Action does, whatever it is for."""

from collections.abc import Callable

from campaigns.engine.move import Move
from campaigns.engine.refusals import Refused
from campaigns.registry import Event
from campaigns.rules.sums import Sum
from catalogue.rules.actions import ATTRIBUTE_OF
from catalogue.rules.conditions import Condition
from catalogue.rules.modifiers import Modifiers
from catalogue.rules.targets import Target
from dice.service import Outcome
from kingdoms.models import Kingdom
from kingdoms.moves import stats
from play.models import Aid, Roll
from play.rolls.moves import wild
from play.rolls.moves.dice import Faces, make_roll, refuse_mistakes
from play.rolls.moves.scene import use_up
from play.rolls.queries import plans
from play.rolls.queries.aids import aids_for, assistant_of, bargains_for, pays_by_bargain, with_bargain
from play.rolls.queries.replay import current_replay
from play.rolls.rules import rolls
from play.rolls.rules.choices import ActionChoices
from play.rolls.rules.outcomes import action_xp, outcome_conditions
from play.rolls.rules.rolls import Plan
from play.rolls.rules.teamwork import assist_cost
from princesses.models import Princess
from princesses.moves import tracks


def plan_roll(move: Move, princess: Princess, kind: str, choices: object) -> Plan:
    """The same plan that the form's preview showed, if nothing has changed since."""
    kingdom = tracks.home(move, princess)
    return plans.plan_for(princess, kingdom, plans.roll_sheet(princess, kingdom), kind, choices)


def _objections(princess: Princess, kingdom: Kingdom, choices: ActionChoices, plan: Plan) -> list[str]:
    objections = []
    if princess.retirement:
        objections.append(f"{princess.name} has retired.")
    objections.append(plan.modifiers.objection())
    if choices.standing_push:
        objections.append(stats.lacks(kingdom, "standing", rolls.STANDING_PUSH))
    if princess.weapon_lost and "weapon" in choices.factors:
        objections.append("Her weapon is lost.")
    return objections


def plan_and_check(move: Move, princess: Princess, kind: str, choices: ActionChoices) -> Plan:
    """Every objection and warning comes before the dice, so that backing out never rerolls them."""
    tracks.require_holder(move, princess)
    kingdom = tracks.home(move, princess)
    sheet = plans.roll_sheet(princess, kingdom)
    plan = plans.plan_for(princess, kingdom, sheet, kind, choices)
    refuse_mistakes(plan)
    move.object_to(*_objections(princess, kingdom, choices, plan))
    replay = current_replay()
    was_wild = replay is not None and replay.choices.wild
    needs_the_wilds = choices.wild and not was_wild and not plan.modifiers.grants(Target.WILD_ANYWHERE)
    if needs_the_wilds and not plans.scene_of(plans.host_id(princess)).in_the_wilds:
        move.confirm(
            "Wild magic needs the wild lands, and the scene is not marked as there.", button="We are there"
        )
    known = plan.known_stress(princess.spark)
    tracks.warn_of_scar(move, princess, sheet, known + plan.most_stress, certain=sheet.would_scar(known))
    return plan


def pay_for(move: Move, princess: Princess, plan: Plan) -> None:
    use_up(move, princess, plan.modifiers, plan.offers)
    tracks.spend_spark(move, princess, plan.spark)
    tracks.mark_stress(move, princess, plan.stress)


def follow_through(move: Move, princess: Princess, before: Modifiers, *conditions: Condition) -> None:
    """What a princess's entries do, and remind her player of, now that the dice are read."""
    after = before.when(*conditions)
    for entry in after.reminders():
        if entry not in before.reminders():
            move.say(f"{entry.name}: {entry.summary}", rule=entry.key)
    wild.apply_entries(move, princess, after)


def _assist_price(move: Move, assistant: Princess, princess: Princess, plan: Plan, offer: Aid | None) -> Sum:
    """No other player can agree to a heart scar for the assistant."""
    sheet = tracks.read_sheet(move, assistant)
    modifiers = sheet.modifiers.concerning(princess.ref)
    if plan.modifiers.meets(Condition.PUSHED):
        modifiers = modifiers.when(Condition.PUSHED)
    price = assist_cost(sheet, modifiers)
    if not sheet.would_scar(price.total) or (offer and offer.accepts_scar):
        return price
    if assistant.is_open_to(move.actor):
        tracks.warn_of_scar(move, assistant, sheet, price.total)
        return price
    scar = f"The Assist would give {assistant.name} a heart scar"
    if offer:
        raise Refused(f"{scar}, and her player has been asked. Wait for the answer, or let the Assist go.")
    raise Refused(f"{scar}, so her player must offer it.", "assistant")


def _name_the_bargain(princess: Princess, choices: ActionChoices) -> ActionChoices:
    offered = bargains_for(princess)
    named = with_bargain(choices, offered)
    if choices.bargain and named.bargain != choices.bargain:
        raise Refused("That Devil's Bargain is no longer on offer.")
    if offered and pays_by_bargain(named) and not named.bargain:
        raise Refused("More than one Devil's Bargain is on offer. Tick the one that she takes.")
    return named


def _take_aids(move: Move, aids: list[Aid], choices: ActionChoices, plan: Plan) -> None:
    if plan.modifiers.meets(Condition.BARGAIN):
        price = next((f": {aid.text}" for aid in aids if aid.ref == choices.bargain), "")
        move.say(f"She takes a Devil's Bargain, which cannot be resisted{price}")
    for aid in aids:
        move.delete(aid)


def _mark_xp(move: Move, princess: Princess, choices: ActionChoices, xp: Sum) -> None:
    """What the roll earns at once, and what the end of the game session will ask about."""
    if "belief" in (choices.push, choices.push_to_act, choices.push_for_die):
        move.say(f"{princess.name} acts on a belief")
        move.emit(Event.PRINCESS_TALLY, princess, "belief")
    if "specialty" in choices.bonus:
        move.emit(Event.PRINCESS_TALLY, princess, "specialty")
        if princess.specialty_used_in != move.campaign.game_session:
            move.set(princess, specialty_used_in=move.campaign.game_session)
            tracks.mark_xp(move, princess, "heart", Sum.of("Her Specialty's first use this game session", 1))
    tracks.mark_xp(move, princess, ATTRIBUTE_OF[choices.action], xp)


def act(
    move: Move,
    princess: Princess,
    kind: str,
    doing: str,
    choices: ActionChoices,
    faces: Faces | None,
    xp: Callable[[str, Outcome], Sum] = action_xp,
) -> tuple[Roll, Plan]:
    """Check, roll and pay. `kind` is a slug in the table of kinds; `doing` follows her name in the log."""
    choices = _name_the_bargain(princess, choices)
    plan = plan_and_check(move, princess, kind, choices)
    aids = move.all(aids_for(princess))
    assistant = assistant_of(princess, choices, aids)
    assist_price = Sum()
    if assistant:
        assistant = move.get(Princess, assistant.pk)
        offer = next((aid for aid in aids if aid.kind == Aid.Kind.ASSIST), None)
        assist_price = _assist_price(move, assistant, princess, plan, offer)

    roll = make_roll(move, kind, f"{princess.name} {doing}", princess, choices, plan, faces)

    _take_aids(move, aids, choices, plan)
    pay_for(move, princess, plan)
    if assistant:
        tracks.mark_stress(move, assistant, assist_price)
    if choices.standing_push:
        price = Sum.of("A Push", rolls.STANDING_PUSH, "topic/reach-out")
        stats.pay(move, tracks.home(move, princess), "standing", price)
    _mark_xp(move, princess, choices, xp(roll.position, roll.result.outcome))
    follow_through(move, princess, plan.modifiers, *outcome_conditions(roll.result.outcome))
    if choices.wild:
        wild.channel(move, princess, roll, choices.wild, faces.surge if faces else 0)
    return roll, plan
