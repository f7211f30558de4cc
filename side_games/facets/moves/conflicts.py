"""Squaring off, and the seven steps of an exchange."""

from campaigns.engine.edits import Edits, revise
from campaigns.engine.kinds import move_kind
from campaigns.engine.move import Move
from campaigns.engine.refusals import Refused
from campaigns.rules.sums import Sum
from catalogue.queries import book_of
from side_games.facets.models import Combatant, Conflict
from side_games.facets.moves.common import (
    act_for,
    health_of,
    in_this_turn,
    mark,
    objection_if_unfit,
    only_a_gm_rules,
    roll,
    sides,
)
from side_games.facets.queries import plans
from side_games.facets.rules import exchange, outcomes
from side_games.facets.rules.health import harmed
from side_games.facets.rules.kinds import OUTCOME
from side_games.facets.rules.scales import CONDITION, NEAR, NONE, RANGES, WOUND, harm_name, listed


@move_kind("engage")
def engage(move: Move, hero: Combatant, foe: Combatant, distance: int | None = None) -> None:
    act_for(move, hero.pk)
    if hero == foe:
        raise Refused("Choose someone else to face.", field="foe")
    if Conflict.objects.filter(hero=hero, foe=foe).exists():
        raise Refused(f"{hero} already faces {foe}.", field="foe")
    move.object_to(objection_if_unfit(hero))
    move.require_room(Conflict)
    in_this_turn(move)
    if distance is None:
        distance = min(NEAR, *(plans.side_of(each).reach(first_turn=True) for each in (hero, foe)))
    move.create(Conflict, hero=hero, foe=foe, distance=distance)
    move.say(f"{hero} faces {foe} at {RANGES[distance]} range")


@move_kind("edit_conflict")
def edit_conflict(move: Move, conflict: Conflict, edits: Edits) -> None:
    act_for(move, conflict.hero_id)
    if edits.values.keys() - {"distance"}:
        move.require_gm()
    before = revise(move, conflict, edits)
    if not before:
        return
    sides(move, conflict)
    if "distance" in before:
        move.say(f"{conflict}: now at {RANGES[conflict.distance]} range")
    if "size_lowers" in before:
        when = "now" if conflict.size_lowers else "no longer"
        move.say(f"{conflict}: size {when} lowers the smaller side's harm")


@move_kind("end_conflict")
def end_conflict(move: Move, conflict: Conflict) -> None:
    sides(move, conflict)
    if conflict.is_pending:
        move.object_to("Its harm has not been marked yet.")
    move.delete(conflict)
    move.say(f"{conflict}: the conflict ends")


@move_kind("roll_exchange")
def roll_exchange(
    move: Move,
    conflict: Conflict,
    choices: plans.Choices,
    throw: plans.Throw,
    dealt: int | None = None,
    taken: int | None = None,
) -> None:
    """Steps 1 to 5, and the last two as well unless they hold a choice."""
    hero, foe = sides(move, conflict)
    only_a_gm_rules(move, dealt, taken)
    if conflict.is_pending:
        raise Refused("Mark the harm of the last exchange first.")
    objections = []
    if conflict.acted:
        objections.append(f"{hero} has already faced {foe} this turn.")
    if foe.is_down:
        objections.append(f"{foe} is out of the fight.")
    move.object_to(*objections, objection_if_unfit(hero))

    book = book_of(move.campaign)
    facets = move.all(plans.facets_on(hero, foe))
    counted = plans.in_play(facets, move.actor, choices)
    pool, hero_side, foe_side, ground = plans.plan_exchange(conflict, counted, choices)
    outcome = roll(move, f"1. {conflict}", pool, throw)
    label = outcomes.LABELS[outcome]
    chance = outcomes.odds(pool.total)[outcome]
    move.say(f"2. Outcome: {label}, at odds of {chance} ({outcomes.percent(chance)})")
    gives = harm_name(exchange.base_harm(book, outcome, "dealt").total)
    gets = harm_name(exchange.base_harm(book, outcome, "taken").total)
    rule = book[f"{OUTCOME}/{outcome}"]
    move.say(f"3. Harm from {rule.name}: deals {gives}, takes {gets}", rule=rule.key)
    move.say(f"4. {_comparison(hero_side, foe_side)}. {_comparison(foe_side, hero_side)}")
    to_foe, to_hero = exchange.harm_each_way(book, outcome, hero_side, foe_side, ground)
    to_foe = exchange.overruled(to_foe, dealt)
    to_hero = exchange.overruled(to_hero, taken)
    move.say(f"5. {foe} takes {harm_name(to_foe.total)}", to_foe)
    move.say(f"5. {hero} takes {harm_name(to_hero.total)}", to_hero)

    # The next roll starts with the same facets ticked.
    for facet in facets:
        if facet.is_open_to(move.actor):
            move.set(facet, applies=facet in counted)
    can_block = hero.shield and outcome in outcomes.CLEAN and to_hero.total > NONE
    move.set(conflict, acted=True, trait=choices.trait, result=label, dealt=to_foe.total, taken=to_hero.total)
    move.set(conflict, can_block=can_block, is_pending=True, carried="")
    holds_a_choice = can_block or to_hero.total >= WOUND or to_foe.total >= CONDITION
    if not holds_a_choice:
        settle(move, conflict)


def _comparison(by: exchange.Side, to: exchange.Side) -> str:
    attack = by.weapon.fact("attack")
    protection = to.armour.fact("protection")
    verb = {-1: "loses to", 0: "matches", 1: "beats"}[exchange.compared(attack, protection).total]
    return f"{by.name}'s {by.weapon.name} ({attack}) {verb} {to.armour.name} ({protection})"


def _conditions(by: Combatant, level: int, is_due: bool, name: str) -> list[str]:
    """Those that a blow leaves: one from the weapon if it `is_due`, and one from poison if it wounds."""
    names = []
    if is_due:
        names.append(name or plans.side_of(by).weapon.fact("condition"))
    if level >= WOUND:
        names.extend(listed(by.venom)[:1])
    return names


@move_kind("settle")
def settle(
    move: Move,
    conflict: Conflict,
    answer: str = "take",
    foes_condition: str = "",
    heros_condition: str = "",
    dealt: int | None = None,
    taken: int | None = None,
) -> None:
    """Steps 6 and 7. The hero's `answer` is "take", "block" or "condition"."""
    hero, foe = sides(move, conflict)
    only_a_gm_rules(move, dealt, taken)
    if not conflict.is_pending:
        raise Refused("That harm is already marked.")
    to_foe = conflict.dealt if dealt is None else dealt
    to_hero = conflict.taken if taken is None else taken
    if (to_foe, to_hero) != (conflict.dealt, conflict.taken):
        move.say(f"The GM rules that {hero} deals {harm_name(to_foe)} and takes {harm_name(to_hero)}")
    if answer == "block":
        if not conflict.can_block:
            move.object_to("Only a shield blocks, and only on a success or a triumph.")
        move.say(
            f"{hero} blocks {harm_name(to_hero)} with a shield",
            Sum.of("Harm", to_hero).plus("Shield", -to_hero),
        )
        to_hero = NONE
    is_traded = answer == "condition"
    if is_traded and (to_hero != WOUND or health_of(hero).conditions >= hero.condition_slots):
        raise Refused("Only a wound can become a condition, and it needs a free slot.", field="answer")
    on_foe = _conditions(hero, to_foe, to_foe >= CONDITION, foes_condition)
    on_hero = _conditions(foe, to_hero, is_traded or to_hero >= CONDITION, heros_condition)
    blows = [(foe, to_foe, on_foe), (hero, NONE if is_traded else to_hero, on_hero)]
    named = "; ".join(f"{who}: {', '.join(names)}" for who, _, names in blows if names)
    move.say(f"6. Conditions. {named}" if named else "6. No conditions")
    for who, level, names in blows:
        health = health_of(who)
        move.say(f"7. {mark(move, who, health, harmed(health, level, len(names)), names)}", about=who)
    move.set(conflict, is_pending=False, dealt=to_foe, taken=CONDITION if is_traded else to_hero)
