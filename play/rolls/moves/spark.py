"""Spells, items, abilities that have a button, and flashbacks."""

from collections.abc import Collection
from dataclasses import replace

from campaigns import limits
from campaigns.engine.kinds import move_kind
from campaigns.engine.move import Move
from campaigns.engine.refusals import Refused
from campaigns.registry import Event
from campaigns.rules.sums import Sum, counted
from catalogue.queries import book_of
from catalogue.rules.conditions import Condition
from catalogue.rules.targets import AT_ONCE, Target
from kingdoms.moves import stats
from play.models import Aid, Consequence
from play.rolls.moves import consequences, wild
from play.rolls.moves.acting import pay_for, plan_and_check
from play.rolls.moves.dice import Faces, named
from play.rolls.moves.rolls import act_on_clock
from play.rolls.moves.scene import use_up
from play.rolls.queries.plans import roll_sheet
from play.rolls.rules import magic
from play.rolls.rules.choices import ActionChoices
from play.rolls.rules.outcomes import has_failed
from play.rolls.rules.rolls import Plan
from princesses.models import Item, Princess, Trait
from princesses.moves import tracks


@move_kind("cast_spell")
def cast_spell(move: Move, princess: Princess, choices: ActionChoices, faces: Faces | None = None) -> None:
    school = book_of(move.campaign)[f"school/{choices.school}"]
    if choices.school == "shield":
        choices = _aim_shield(move, princess, choices, is_amended=faces is not None and faces.is_amended)
    if choices.is_rolled:
        doing = f"casts {school.name} with {choices.action.capitalize()}"
        roll = act_on_clock(move, princess, "spell", doing, choices, faces)
        if has_failed(roll.result.outcome):
            return
    else:
        plan = plan_and_check(move, princess, "spell", choices)
        goal = f": “{choices.goal}”" if choices.goal else ""
        move.say(f"{princess.name} casts {school.name}{goal}", rule=school.key)
        pay_for(move, princess, plan)
        if plan.modifiers.meets(Condition.PUSHED):
            _push_to_cast(move, princess, choices, plan)

    # The other schools change nothing that the site keeps.
    if choices.school == "healing":
        patient = named(move, Princess, choices.target, "target") if choices.target else princess
        tracks.heal(move, patient, school.name)
    elif choices.school == "shield" and choices.answers:
        consequences.shield(move, named(move, Consequence, choices.answers))
    elif choices.school == "storage":
        _open_storage(move, princess, choices.goal)


def _aim_shield(move: Move, princess: Princess, choices: ActionChoices, is_amended: bool) -> ActionChoices:
    """With the Harm that it meets: the one that was tapped, or else the worst that its target faces."""
    if is_amended:
        return choices
    if choices.answers:
        faced = named(move, Consequence, choices.answers)
    else:
        target = named(move, Princess, choices.target, "target") if choices.target else princess
        waiting = move.campaign.consequence_set.filter(kind=Consequence.Kind.HARM)
        worst = waiting.filter(princess=target).order_by("is_shielded", "-level", "pk").first()
        if worst is None:
            # The Harm may have been only said aloud.
            friend = waiting.filter(is_shielded=False).values_list("princess__name", flat=True).first()
            if friend:
                advice = f"{friend} does. To shield her, go back and cast it on her."
                move.confirm(f"{target.name} faces no Harm that has been named.", [advice], "Cast it anyway")
            return choices
        faced = worst
    consequences.require_shieldable(faced)
    return replace(choices, answers=faced.ref)


def _push_to_cast(move: Move, princess: Princess, choices: ActionChoices, plan: Plan) -> None:
    """What follows from the Push of an Incapacitated princess whose spell needs no roll."""
    if choices.push_to_act == "belief":
        move.say(f"{princess.name} acts on a belief")
        move.emit(Event.PRINCESS_TALLY, princess, "belief")
    elif choices.push_to_act == "bargain":
        offered = Aid.objects.filter(princess=princess, kind=Aid.Kind.BARGAIN).first()
        price = f": {offered.text}" if offered else ""
        move.say(f"She takes a Devil's Bargain, which cannot be resisted{price}")
        if offered:
            move.delete(move.own(offered))
    wild.apply_entries(move, princess, plan.modifiers)


def _open_storage(move: Move, princess: Princess, contents: str) -> None:
    room = counted(magic.storage(tracks.read_sheet(move, princess).modifiers), "thing")
    name = f"Storage for {room}"
    if contents:
        name += f": {contents}"
    move.create(Item, princess=princess, name=name[: limits.NAME], lasts_the_affair=True)
    move.say(f"It holds {room}")


@move_kind("produce_item")
def produce_item(
    move: Move,
    princess: Princess,
    name: str,
    is_rare: bool = False,
    is_fine: bool = False,
    gear: str = "",
    offers: Collection[str] = (),
) -> None:
    tracks.require_holder(move, princess)
    move.require_room(Item, princess=princess)
    sheet = roll_sheet(princess, tracks.home(move, princess))
    modifiers = sheet.modifiers.accepting(offers).concerning(gear)
    is_fine = is_fine or modifiers.grants(Target.FINE_ITEM)
    described = f"{name} (fine)" if is_fine else name
    move.say(f"{princess.name} produces {described}", about=princess)
    tracks.pay_spark(move, princess, magic.item_cost(is_rare, is_fine, modifiers))
    quality = sheet.tier if modifiers.grants(Target.FREE_ITEM) else None
    use_up(move, princess, modifiers, modifiers.offers(*magic.ITEM_TARGETS))
    move.create(Item, princess=princess, name=name, is_fine=is_fine, quality=quality, lasts_the_affair=True)


@move_kind("use_ability")
def use_ability(move: Move, trait: Trait, offer: str = "") -> None:
    princess = move.get(Princess, trait.princess_id)
    tracks.require_holder(move, princess)
    sheet = roll_sheet(princess, tracks.home(move, princess))
    own = next(held for held in sheet.modifiers.held if held.rule.key == trait.rule and not held.lent)
    plan = Plan(
        Sum(),
        modifiers=sheet.modifiers.only(own).when(Condition.USED).accepting([offer]),
        offer_targets=tuple(AT_ONCE),
    )
    if not any(plan.modifiers.lines(target) for target in AT_ONCE):
        raise Refused(f"{own.rule.name} cannot be used like that now.")
    tracks.warn_of_scar(move, princess, sheet, plan.known_stress(princess.spark))
    how = next((f": {each.label}" for each in plan.offers if each.id == offer), "")
    move.say(f"{princess.name} uses {own.rule.name}{how}", about=princess, rule=own.rule.key)
    pay_for(move, princess, plan)
    wild.apply_entries(move, princess, plan.modifiers)


@move_kind("flash_back")
def flash_back(move: Move, princess: Princess, text: str, cost: int, paid_in: str = "stress") -> None:
    tracks.require_holder(move, princess)
    price = Sum.of("A flashback", cost, "topic/flashback")
    told = f": {text}" if text else ""
    move.say(f"{princess.name} has a flashback{told}", about=princess)
    if paid_in == "stress":
        tracks.pay_stress(move, princess, price)
    else:
        kingdom = tracks.home(move, princess)
        move.object_to(stats.lacks(kingdom, paid_in, cost))
        stats.pay(move, kingdom, paid_in, price)
