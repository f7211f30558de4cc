"""Squaring off, and the seven steps of an exchange."""

from campaigns.engine.edits import Edits, revise
from campaigns.engine.kinds import move_kind
from campaigns.engine.move import Move
from campaigns.engine.refusals import Refused
from campaigns.rules.sums import Sum
from catalogue.queries import book_of
from side_games.facets import plans
from side_games.facets.models import Combatant, Conflict
from side_games.facets.moves.base import act_for, health_of, mark, only_a_gm_rules, roll, sides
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
    move.require_room(Conflict)
    if distance is None:
        distance = min(NEAR, *(plans.side_of(each).reach(first_turn=True) for each in (hero, foe)))
    move.create(Conflict, hero=hero, foe=foe, distance=distance)
    move.say(f"{hero} faces {foe} at {RANGES[distance]} range")


@move_kind("edit_conflict")
def edit_conflict(move: Move, conflict: Conflict, edits: Edits) -> None:
    sides(move, conflict)
    if edits.values.keys() - {"distance"}:
        move.require_gm()
    before = revise(move, conflict, edits)
    if "distance" in before:
        move.say(f"{conflict}: now at {RANGES[conflict.distance]} range")
    if "size_lowers" in before:
        move.say(
            f"{conflict}: size {'now' if conflict.size_lowers else 'no longer'} lowers the smaller side's harm"
        )


@move_kind("end_conflict")
def end_conflict(move: Move, conflict: Conflict) -> None:
    sides(move, conflict)
    move.object_to("Its harm has not been marked yet." if conflict.is_pending else "")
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
    move.object_to(
        f"{hero} has already faced {foe} this turn." if conflict.acted else "",
        *(f"{each} is out of the fight." for each in (hero, foe) if each.is_down),
    )
    facets, book = move.all(plans.facets_on(hero, foe)), book_of(move.campaign)
    counted = plans.in_play(facets, move.actor, choices)
    pool, ours, theirs, ground = plans.plan_exchange(conflict, counted, choices)
    outcome = roll(move, f"1. {conflict}", pool, throw)
    label, chance = outcomes.LABELS[outcome], outcomes.odds(pool.total)[outcome]
    move.say(f"2. Outcome: {label}, at odds of {chance} ({outcomes.percent(chance)})")
    gives, gets = (harm_name(exchange.base_harm(book, outcome, way).total) for way in ("dealt", "taken"))
    rule = book[f"{OUTCOME}/{outcome}"]
    move.say(f"3. Harm from {rule.name}: deals {gives}, takes {gets}", rule=rule.key)
    move.say(f"4. {_comparison(ours, theirs)}. {_comparison(theirs, ours)}")
    out, back = map(
        exchange.overruled, exchange.harm_each_way(book, outcome, ours, theirs, ground), (dealt, taken)
    )
    move.say(f"5. {foe} takes {harm_name(out.total)}", out)
    move.say(f"5. {hero} takes {harm_name(back.total)}", back)

    for facet in facets:
        if facet.is_open_to(move.actor):
            move.set(facet, applies=facet in counted)
    can_block = hero.shield and outcome in outcomes.CLEAN and back.total > NONE
    result = f"{label}: {hero} deals {harm_name(out.total)} and takes {harm_name(back.total)}"
    move.set(conflict, acted=True, trait=choices.trait, result=result, dealt=out.total, taken=back.total)
    move.set(conflict, can_block=can_block, is_pending=True)
    if not (can_block or back.total >= WOUND or out.total >= CONDITION):
        settle(move, conflict)


def _comparison(by: exchange.Side, to: exchange.Side) -> str:
    attack, protection = by.weapon.fact("attack"), to.armour.fact("protection")
    verb = ("loses to", "matches", "beats")[exchange.compared(attack, protection).total + 1]
    return f"{by.name}'s {by.weapon.name} ({attack}) {verb} {to.armour.name} ({protection})"


def _conditions(by: Combatant, level: int, is_due: bool, name: str) -> list[str]:
    usual = name or plans.side_of(by).weapon.fact("condition")
    return [usual] * is_due + list(listed(by.venom)[:1] if level >= WOUND else ())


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
    out, back = conflict.dealt if dealt is None else dealt, conflict.taken if taken is None else taken
    if (out, back) != (conflict.dealt, conflict.taken):
        move.say(f"The GM rules that {hero} deals {harm_name(out)} and takes {harm_name(back)}")
    if answer == "block":
        move.object_to(
            "" if conflict.can_block else "Only a shield blocks, and only on a success or a triumph."
        )
        move.say(f"{hero} blocks {harm_name(back)} with a shield", Sum.of("Harm", back).plus("Shield", -back))
        back = NONE
    is_traded = answer == "condition"
    if is_traded and (back != WOUND or health_of(hero).conditions >= hero.condition_slots):
        raise Refused("Only a wound can become a condition, and it needs a free slot.", field="answer")
    blows = [
        (foe, out, _conditions(hero, out, out >= CONDITION, foes_condition)),
        (
            hero,
            NONE if is_traded else back,
            _conditions(foe, back, is_traded or back >= CONDITION, heros_condition),
        ),
    ]
    named = "; ".join(f"{who}: {', '.join(names)}" for who, _, names in blows if names)
    move.say(f"6. Conditions. {named}" if named else "6. No conditions")
    for who, level, names in blows:
        health = health_of(who)
        move.say(f"7. {mark(move, who, health, harmed(health, level, len(names)), names)}", about=who)
    suffered = "a condition" if is_traded else harm_name(back)
    result = f"{conflict.result.partition(':')[0]}: {hero} deals {harm_name(out)} and takes {suffered}"
    move.set(conflict, is_pending=False, dealt=out, taken=back, result=result)
