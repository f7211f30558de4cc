"""Dangers, and the turns and scenes that make them tick."""

from campaigns import limits
from campaigns.engine.kinds import move_kind
from campaigns.engine.move import Move
from campaigns.rules.audience import EVERYONE
from catalogue.queries import book_of
from side_games.facets.models import MOST_COUNTED, TOPIC, Combatant, Conflict, Exposure, Tempo
from side_games.facets.moves.common import (
    act_for,
    health_of,
    in_this_turn,
    mark,
    only_a_gm_rules,
    roll,
    tempo_of,
)
from side_games.facets.queries import plans
from side_games.facets.rules import dangers
from side_games.facets.rules.health import harmed, marked
from side_games.facets.rules.scales import MOST_POTENCY, TYPES, harm_name


@move_kind("expose")
def expose(
    move: Move, who: Combatant, danger: str, attack: int | None = None, scale: int = 0, potency: str = ""
) -> None:
    move.require_gm()
    move.require_room(Exposure)
    in_this_turn(move)
    rule = book_of(move.campaign)[danger]
    attack = TYPES.index(rule.fact("attack")) if attack is None else attack
    potency = potency or ", ".join(rule.fact("potency")[:MOST_POTENCY])[: limits.NAME]
    move.create(Exposure, combatant=who, rule=danger, attack=attack, scale=scale, potency=potency)
    move.say(f"{who} is in danger: {rule.name}", rule=danger)


@move_kind("end_danger")
def end_danger(move: Move, exposure: Exposure) -> None:
    move.require_gm()
    in_this_turn(move)
    _end(move, exposure)


def _end(move: Move, exposure: Exposure) -> None:
    move.delete(exposure)
    move.say(
        f"Over for {exposure.combatant}: {book_of(move.campaign)[exposure.rule].name}", rule=exposure.rule
    )


@move_kind("face_danger")
def face_danger(
    move: Move,
    exposure: Exposure,
    choices: plans.Choices,
    throw: plans.Throw,
    taken: int | None = None,
    condition: str = "",
) -> None:
    who = act_for(move, exposure.combatant_id)
    exposure.combatant = who
    only_a_gm_rules(move, taken)
    in_this_turn(move)
    if who.is_down:
        move.object_to(f"{who} is past facing it.")
    if not exposure.is_due:
        move.object_to(f"{who} has faced that, and must wait for it to tick.")
    pool, side, threat = plans.plan_danger(
        exposure, plans.in_play(plans.facets_on(who), move.actor, choices), choices
    )
    outcome = roll(move, f"{who} faces {threat.rule.name}", pool, throw)
    toll = dangers.toll(book_of(move.campaign), outcome, side, threat, choices.ward, taken)
    names = list(toll.conditions)
    if condition and names:
        # A typed name stands in for the last of the usual ones.
        names[-1] = condition
    gains = f", and gains {', '.join(names)}" if names else ""
    move.say(f"{who} takes {harm_name(toll.harm.total)}{gains}", toll.harm)
    health = health_of(who)
    move.say(mark(move, who, health, harmed(health, toll.harm.total, len(names)), names), about=who)
    # The roll may change no row, and still belongs in this game's log.
    move.announce(TOPIC, EVERYONE)
    if toll.is_over:
        _end(move, exposure)
    else:
        move.set(exposure, is_due=False)


def _tick(move: Move, period: str) -> None:
    book = book_of(move.campaign)
    for exposure in move.all(Exposure.objects.filter(campaign=move.campaign)):
        rule = book[exposure.rule]
        who = move.get(Combatant, exposure.combatant_id)
        is_drain = rule.fact("works") == "drain"
        if is_drain:
            # Its victim may try to break free every turn, however slowly it ticks.
            move.set(exposure, is_due=True)
        if who.is_down or not dangers.ticks_each(rule, period):
            continue
        move.add(exposure, "age", 1, high=MOST_COUNTED)
        if not dangers.strikes(rule, exposure.age):
            continue
        if is_drain:
            health = health_of(who)
            move.say(f"{rule.name}: {mark(move, who, health, marked(health, steps=1))}", rule=rule.key)
            continue
        move.set(exposure, is_due=True)
        if rule.fact("works") == "element":
            move.add(exposure, "attack", 1, high=len(TYPES) - 1)
        move.say(f"{who} must face {rule.name} again, as a {TYPES[exposure.attack]} attack", rule=rule.key)


def _tempo_and_conflicts(move: Move) -> tuple[Tempo, list[Conflict]]:
    move.require_gm()
    in_this_turn(move)
    conflicts = move.all(
        Conflict.objects.filter(campaign=move.campaign).select_related("hero__princess", "foe__princess")
    )
    return tempo_of(move), conflicts


def _confirm_unfaced(move: Move, period: str) -> None:
    """A danger that strikes again replaces the roll that it is still owed."""
    book = book_of(move.campaign)
    unfaced = []
    due = Exposure.objects.filter(campaign=move.campaign, is_due=True)
    for exposure in due.select_related("combatant__princess"):
        rule = book[exposure.rule]
        strikes_again = dangers.ticks_each(rule, period) and dangers.strikes(rule, exposure.age + 1)
        if strikes_again and rule.fact("works") != "drain" and not exposure.combatant.is_down:
            unfaced.append(f"{exposure.combatant}: {rule.name}")
    if unfaced:
        move.confirm(
            "These dangers have not been faced, and their rolls will be lost.", unfaced, "Go on anyway"
        )


@move_kind("next_turn")
def next_turn(move: Move) -> None:
    tempo, conflicts = _tempo_and_conflicts(move)
    waiting = [str(each) for each in conflicts if each.hero.can_fight and not (each.acted or each.is_decided)]
    if waiting:
        move.confirm("Not everyone has had their exchange.", waiting, "Next turn anyway")
    _confirm_unfaced(move, "turn")
    # Set rather than added, so that an undo cannot take one turn out from beneath a later one.
    move.set(tempo, turn=min(tempo.turn + 1, MOST_COUNTED))
    move.say(f"Turn {tempo.turn} begins")
    for conflict in conflicts:
        move.set(conflict, acted=False, first_turn=False)
    _tick(move, "turn")


@move_kind("next_scene")
def next_scene(move: Move) -> None:
    tempo, conflicts = _tempo_and_conflicts(move)
    going_on = [str(each) for each in conflicts if each.is_pending or not each.is_decided]
    if going_on:
        move.confirm(
            "A new scene ends these conflicts, and drops any harm that is not marked.", going_on, "End them"
        )
    _confirm_unfaced(move, "scene")
    for conflict in conflicts:
        move.delete(conflict)
    move.set(tempo, scene=min(tempo.scene + 1, MOST_COUNTED), turn=1)
    move.say(f"Scene {tempo.scene} begins")
    _tick(move, "scene")
