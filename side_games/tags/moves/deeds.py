"""Actions and reactions."""

from collections.abc import Sequence

from campaigns.engine.edits import Edits, revise
from campaigns.engine.kinds import move_kind
from campaigns.engine.move import Move
from campaigns.engine.refusals import Refused
from campaigns.rules.lines import Dice
from campaigns.rules.sums import signed
from catalogue.queries import book_of
from dice.service import Outcome, roll_die
from side_games.queries import may_use_real_dice
from side_games.tags.models import Bearer, Deed
from side_games.tags.moves import marks
from side_games.tags.moves.checks import OWNERSHIP
from side_games.tags.queries.plans import Choices, plan
from side_games.tags.rules.rolls import Mode, Result, result_of

_DOUBLES = {2: "double 1 always fails", 12: "double 6 always succeeds"}


def _throw(move: Move, typed: Sequence[int]) -> list[int]:
    if not typed:
        return [roll_die(6, move.rng), roll_die(6, move.rng)]
    if not may_use_real_dice(move.actor):
        raise Refused("The GM has turned real dice off.", "faces")
    if len(typed) != 2:
        raise Refused(f"This roll needs 2 dice, not {len(typed)}.", "faces")
    return list(typed)


@move_kind("act")
def act(move: Move, hero: Bearer, choices: Choices, faces: Sequence[int] = ()) -> None:
    OWNERSHIP.require(move.actor, hero)
    if not hero.is_hero or hero.put_away:
        raise Refused("Only a hero who is in play can act.")
    if choices.extra:
        move.require_gm()
    action = book_of(move.campaign)[choices.rule].name if choices.rule else ""
    kind = "A reaction" if choices.mode is Mode.REACTION else f"A {choices.mode.capitalize()} action"
    name = choices.goal or action or kind
    heading = " · ".join(filter(None, [str(hero), choices.goal, action, choices.mode.capitalize()]))
    deed = {"bearer": hero, "name": name, "rule": choices.rule, "mode": choices.mode.value}
    if choices.mode is Mode.SIMPLE:
        move.create(Deed, **deed, result=Result.CLEAN.value)
        move.say(f"{heading}: done, with no roll", rule=choices.rule)
        return
    planned = plan(move.actor, hero, choices)
    thrown = _throw(move, faces)
    power = planned.power.total
    result = result_of(thrown, power)
    move.create(Deed, **deed, result=result.value, power=power, faces="".join(map(str, thrown)))
    dice: Dice = {
        "faces": thrown,
        "counted": [0, 1],
        "outcome": Outcome(result.value),
        "label": result.label,
        "why": _DOUBLES.get(sum(thrown), f"dice {sum(thrown)}, Power {signed(power)}: {sum(thrown) + power}"),
        "typed": bool(faces),
    }
    move.say(f"{heading} · Power {signed(power)}", planned.power, dice=dice)
    for tag in move.all(planned.used_up):
        marks.scratch(move, tag)


@move_kind("overrule")
def overrule(move: Move, deed: Deed, edits: Edits) -> None:
    move.require_gm()
    if revise(move, deed, edits):
        now = f"{Result(deed.result).label}, with {deed.left.total} Power to spend"
        move.say(f"{deed.bearer}: the GM rules “{deed}” as {now}", deed.left)
