"""Facing Death, and getting better."""

from campaigns.engine.kinds import move_kind
from campaigns.engine.move import Move
from campaigns.engine.refusals import Refused
from campaigns.rules.audience import EVERYONE
from campaigns.rules.sums import Sum, counted
from catalogue.queries import book_of
from side_games.facets.models import TOPIC, Combatant, Facet
from side_games.facets.moves.common import act_for, erase_facet, health_of, roll
from side_games.facets.queries import plans
from side_games.facets.rules import health, outcomes
from side_games.facets.rules.kinds import OUTCOME


@move_kind("face_death")
def face_death(move: Move, who: Combatant, throw: plans.Throw, scar: str = "", friend: str = "") -> None:
    act_for(move, who.pk)
    if not who.is_down:
        raise Refused(f"{who} is not dying.")
    if who.is_dead:
        move.object_to(f"{who} is dead, and gets no second chance.")
    move.rely_on(who, "steps", "is_dead")
    outcome = roll(move, f"{who} faces Death", plans.death_pool(who), throw)
    # It may change no row, and still belongs in this game's log.
    move.announce(TOPIC, EVERYONE)
    left = book_of(move.campaign)[f"{OUTCOME}/{outcome}"].fact("death")
    if left == "dead":
        move.set(who, is_dead=True)
        text = f"{who} dies."
        if outcome == outcomes.COSTLY:
            mourner = friend or "The friend she chose"
            text += f" {mourner} gains an insight by taking up an arc about this death."
        elif outcome == outcomes.CATASTROPHE:
            text += " An enemy hears of it, and spreads lies that trouble those left behind."
        move.say(text, about=who)
        return
    oldest = who.facets.filter(kind=Facet.CONDITION).first()
    if oldest and health_of(who).conditions >= who.condition_slots:
        move.say(f"The scar takes the slot of {oldest}")
        erase_facet(move, who, move.own(oldest))
    move.set(who, is_dead=False, steps=health.steps_after_death(who.kind, left), rested=0, carried="")
    mark = move.create(Facet, combatant=who, name=scar or "Marked by Death", kind=Facet.SCAR, applies=False)
    move.say(f"{who} lives, {who.status}, with a scar: {mark}", about=who)


@move_kind("recover")
def recover(move: Move, who: Combatant, weeks: int, resting: bool = True) -> None:
    act_for(move, who.pk)
    objections = []
    if who.is_down:
        objections.append(f"{who} is past resting.")
    if who.exposures.exists():
        objections.append(f"{who} is still in danger.")
    move.object_to(*objections)
    mends = health.recovery(who.rested, weeks, resting)
    # How many there were to mend, which may be fewer than the time allows.
    scratches = -move.add(who, "scratches", -mends.scratches)
    steps = -move.add(who, "steps", -mends.steps)
    healed = move.all(who.facets.filter(kind=Facet.CONDITION)[: mends.conditions])
    for condition in healed:
        erase_facet(move, who, condition)
    move.set(who, rested=mends.half_weeks)
    # It may change no row, and still belongs in this game's log.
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
        headline=True,
    )
