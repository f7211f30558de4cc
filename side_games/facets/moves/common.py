"""What the game's moves share: the right to act, the dice, and marking harm."""

from collections.abc import Sequence

from campaigns import limits
from campaigns.engine.move import Move
from campaigns.engine.refusals import Refused
from campaigns.rules.lines import Dice
from campaigns.rules.sums import Sum, counted
from dice.service import roll_die
from side_games.facets.models import Combatant, Conflict, Exposure, Facet, Tempo
from side_games.facets.queries.plans import Throw
from side_games.facets.rules import outcomes
from side_games.facets.rules.health import Health
from side_games.facets.rules.kinds import BLEEDING
from side_games.ownership import Ownership
from side_games.queries import may_use_real_dice

OWNERSHIP = Ownership("Only a GM or her own player can do that.")


def act_for(move: Move, pk: int) -> Combatant:
    return OWNERSHIP.require(move.actor, move.get(Combatant, pk))


def tempo_of(move: Move) -> Tempo:
    tempo = Tempo.objects.filter(campaign=move.campaign).first()
    return move.own(tempo) if tempo else move.create(Tempo)


def in_this_turn(move: Move) -> None:
    """Conflicts and dangers go by turns and scenes, so a move on one cannot be undone from a later turn."""
    move.rely_on(tempo_of(move), "scene", "turn")


def sides(move: Move, conflict: Conflict) -> tuple[Combatant, Combatant]:
    """The hero and the foe, as the move's own instances. The actor must be able to act for the hero."""
    conflict.hero = act_for(move, conflict.hero_id)
    in_this_turn(move)
    conflict.foe = move.get(Combatant, conflict.foe_id)
    return conflict.hero, conflict.foe


def objection_if_unfit(hero: Combatant) -> str:
    if hero.is_down:
        return f"{hero} is out of the fight."
    if not hero.can_fight:
        return f"{hero} is Incapacitated, and can only crawl."
    return ""


def only_a_gm_rules(move: Move, *rulings: object) -> None:
    if any(ruling not in (None, "") for ruling in rulings):
        move.require_gm()


def roll(move: Move, text: str, pool: Sum, throw: Throw) -> str:
    """Throw the pool, show it, and return the outcome."""
    only_a_gm_rules(move, throw.outcome)
    if throw.faces:
        move.allow(may_use_real_dice(move.actor), "The GM has turned real dice off.")
    faces = throw.faces or tuple(roll_die(6, move.rng) for _ in range(outcomes.thrown(pool.total)))
    try:
        reading = outcomes.read(pool.total, faces)
    except ValueError as error:
        raise Refused(str(error), field="faces") from None
    outcome = throw.outcome or reading.outcome
    dice: Dice = {
        "faces": list(faces),
        "counted": list(reading.counted),
        "outcome": outcomes.CORE[outcome],
        "label": outcomes.LABELS[outcome],
        "why": reading.why if outcome == reading.outcome else "the GM's ruling",
        "typed": bool(throw.faces),
    }
    move.say(f"{text}: {counted(pool.total, 'die', 'dice')}", pool, dice=dice)
    return outcome


def health_of(who: Combatant) -> Health:
    conditions = who.facets.exclude(kind=Facet.FACET).count()
    return Health(
        who.kind,
        who.steps,
        who.scratches,
        who.scratch_slots,
        conditions,
        who.condition_slots,
        who.numbers,
        who.is_dead,
    )


def _bleeds(condition: str) -> bool:
    return "bleeding" in condition.casefold()


def write_condition(move: Move, who: Combatant, name: str) -> None:
    move.create(Facet, combatant=who, name=name[: limits.NAME] or "Hurt", kind=Facet.CONDITION)
    if _bleeds(name):
        in_this_turn(move)
        move.create(Exposure, combatant=who, rule=BLEEDING)


def erase_facet(move: Move, who: Combatant, facet: Facet) -> None:
    """A bleeding condition takes its bleeding with it, unless that has been stopped already."""
    move.delete(facet)
    if facet.kind != Facet.CONDITION or not _bleeds(facet.name):
        return
    wounds_left = sum(_bleeds(each.name) for each in who.facets.filter(kind=Facet.CONDITION))
    bleeding = move.all(who.exposures.filter(rule=BLEEDING))
    in_this_turn(move)
    if len(bleeding) > wounds_left:
        move.delete(bleeding[-1])
        move.say(f"{who} bleeds less" if bleeding[1:] else f"{who} stops bleeding")


def mark(move: Move, who: Combatant, before: Health, after: Health, conditions: Sequence[str] = ()) -> str:
    """Write a change of health, and return it in words."""
    if after == before:
        return f"{who} stays {who.status}"
    was = who.status
    move.set(
        who,
        steps=after.steps,
        scratches=after.scratches,
        numbers=after.numbers,
        is_dead=after.is_dead,
        rested=0,
    )
    if who.status != was:
        move.set(who, carried="")
    # Those that found no free slot are not written down.
    for name in conditions[: after.conditions - before.conditions]:
        write_condition(move, who, name)
    parts = [f"{who} stays {was}" if was == who.status else f"{who} goes from {was} to {who.status}"]
    if after.scratches != before.scratches:
        parts.append(f"scratches {after.scratches} of {after.scratch_slots}")
    if after.conditions != before.conditions:
        parts.append(f"conditions {after.conditions} of {after.condition_slots}")
    if after.numbers != before.numbers:
        parts.append(f"and loses a step of scale (now {who.get_numbers_display().lower()})")
    return ", ".join(parts)
