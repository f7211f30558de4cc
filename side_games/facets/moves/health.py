"""Facing Death, and getting better."""

from campaigns.engine.kinds import move_kind
from campaigns.engine.move import Move
from campaigns.engine.refusals import Refused
from campaigns.rules.audience import EVERYONE
from campaigns.rules.sums import Sum, counted
from catalogue.queries import book_of
from side_games.facets import plans
from side_games.facets.models import TOPIC, Combatant, Facet
from side_games.facets.moves.base import act_for, health_of, roll
from side_games.facets.rules import health, outcomes
from side_games.facets.rules.kinds import OUTCOME


@move_kind("face_death")
def face_death(move: Move, who: Combatant, throw: plans.Throw, scar: str = "", friend: str = "") -> None:
    act_for(move, who.pk)
    if not who.is_down:
        raise Refused(f"{who} is not dying.")
    move.object_to(f"{who} is dead, and gets no second chance." if who.is_dead else "")
    outcome = roll(move, f"{who} faces Death", plans.death_pool(who), throw)
    move.announce(TOPIC, EVERYONE)
    left = book_of(move.campaign)[f"{OUTCOME}/{outcome}"].fact("death")
    if left == "dead":
        move.set(who, is_dead=True)
        legacy = {
            outcomes.COSTLY: f" {friend or 'The friend she chose'} gains an insight by taking up an arc about this death.",
            outcomes.CATASTROPHE: " An enemy hears of it, and spreads lies that trouble those left behind.",
        }
        move.say(f"{who} dies.{legacy.get(outcome, '')}", about=who)
        return
    if health_of(who).conditions >= who.condition_slots and (
        oldest := who.facets.filter(kind=Facet.CONDITION).first()
    ):
        move.delete(move.own(oldest))
        move.say(f"The scar takes the slot of {oldest}")
    move.set(who, is_dead=False, steps=health.steps_after_death(who.kind, left), rested=0)
    mark = move.create(Facet, combatant=who, name=scar or "Marked by Death", kind=Facet.SCAR, applies=False)
    move.say(f"{who} lives, {who.status}, with a scar: {mark}", about=who)


@move_kind("recover")
def recover(move: Move, who: Combatant, weeks: int, resting: bool = True) -> None:
    act_for(move, who.pk)
    move.object_to(
        f"{who} is past resting." if who.is_down else "",
        f"{who} is still in danger." if who.exposures.exists() else "",
    )
    mends = health.recovery(who.rested, weeks, resting)
    scratches, steps = -move.add(who, "scratches", -mends.scratches), -move.add(who, "steps", -mends.steps)
    healed = move.all(who.facets.filter(kind=Facet.CONDITION)[: mends.conditions])
    for condition in healed:
        move.delete(condition)
    move.set(who, rested=mends.half_weeks)
    move.announce(TOPIC, EVERYONE)
    pace = 1 if resting else 2
    why = (
        Sum.of(f"Scratches, one in {counted(health.SCRATCH_WEEKS * pace, 'week')}", -scratches)
        + Sum.of(f"Health steps, one in {health.WOUND_WEEKS * pace} weeks", -steps)
        + Sum.of(f"Conditions, one in {health.CONDITION_WEEKS * pace} weeks", -len(healed))
    )
    spent = f"{counted(weeks, 'week')} {'of' if resting else 'without'} rest"
    rid = f", and rid of {', '.join(map(str, healed))}" if healed else ""
    move.say(
        f"After {spent}, {who} is {who.status} with {counted(who.scratches, 'scratch', 'scratches')}{rid}",
        why,
    )
