"""Stress, Spark, Harm and XP."""

from collections.abc import Collection
from dataclasses import dataclass

from campaigns.engine.edits import Edits, revise
from campaigns.engine.kinds import move_kind
from campaigns.engine.move import Move
from campaigns.registry import Event
from campaigns.rules.lines import Line
from campaigns.rules.sums import Sum, counted, signed
from catalogue.rules.modifiers import Modifiers
from catalogue.rules.targets import Target
from kingdoms.models import Kingdom
from kingdoms.moves.stats import change_at_once as change_kingdom_at_once
from kingdoms.rules.stats import mark_track
from princesses.models import Harm, Princess, PrincessRow
from princesses.queries import CANNOT_EDIT_SHEET, scars_of, sheet_of
from princesses.rules.sheet import HEALING_CLOCK, MOST_SPARK, XP_TRACKS, Sheet


def require_holder(move: Move, princess: Princess) -> None:
    move.allow(princess.is_open_to(move.actor), CANNOT_EDIT_SHEET)


def owner_of(move: Move, row: PrincessRow) -> Princess:
    """The princess whose sheet this is part of, which the actor must be free to change."""
    princess = move.get(Princess, row.princess_id)  # type: ignore[attr-defined]
    require_holder(move, princess)
    return princess


def home(move: Move, princess: Princess) -> Kingdom:
    return move.get(Kingdom, princess.kingdom_id)


def read_sheet(move: Move, princess: Princess) -> Sheet:
    return sheet_of(princess, home(move, princess))


def rely_on_entries(move: Move, princess: Princess, keys: Collection[str]) -> None:
    """The move is only right while the princess, or her kingdom, has these rule entries."""
    if not keys:
        return
    rows = [*princess.traits.filter(rule__in=keys), *home(move, princess).assets.filter(rule__in=keys)]
    for row in rows:
        move.rely_on(row, "choice")


def warn_of_scar(move: Move, princess: Princess, sheet: Sheet, most: int, certain: bool = True) -> None:
    """Call before any dice are thrown, so that backing out never rerolls them."""
    if not sheet.would_scar(most):
        return
    if certain:
        question = f"This will give {princess.name} a heart scar."
        cost = str(most)
        button = "Take the scar"
    else:
        question = f"This may give {princess.name} a heart scar."
        cost = f"up to {most}"
        button = "Risk it"
    limit = sheet.stress_limit.total
    details = [f"She has {sheet.stress} Stress, her limit is {limit}, and this costs {cost}."]
    move.confirm(question, [*details, *last_scar_warning(princess, sheet)], button)


def last_scar_warning(princess: Princess, sheet: Sheet) -> list[str]:
    if not princess.retirement and scars_of(princess, sheet).left - princess.scars_owed <= 1:
        return ["That scar would be her last: she would have to retire."]
    return []


@dataclass(frozen=True)
class _Marked:
    """What a move has cost one princess in Stress so far, and the line that tells of it."""

    cost: Sum
    line: Line
    has_scarred: bool


def mark_stress(move: Move, princess: Princess, stress: Sum) -> None:
    """Mark Stress, or clear it with a total below zero. The caller has warned of any scar.

    All that one move costs a princess is one sum: it gives her at most one scar, and leaves no remainder.
    """
    if stress.total <= 0:
        _clear_stress(move, princess, stress)
        return

    cost = stress
    has_scarred = False
    earlier: _Marked | None = move.memos.get((_Marked, princess.pk))
    if earlier:
        move.lines.remove(earlier.line)
        cost = earlier.cost + stress
        has_scarred = earlier.has_scarred

    sheet = read_sheet(move, princess)
    if not has_scarred and sheet.would_scar(stress.total):
        owe_scar(move, princess)
        has_scarred = True
    if has_scarred:
        result = " reaches her limit and clears. A heart scar is owed"
    else:
        move.add(princess, "stress", stress.total, high=sheet.stress_limit.total - 1)
        result = f", now {princess.stress}"
    move.say(f"{princess.name}: Stress {signed(cost.total)}{result}", cost, about=princess)
    move.memos[_Marked, princess.pk] = _Marked(cost, move.lines[-1], has_scarred)


def _clear_stress(move: Move, princess: Princess, stress: Sum) -> None:
    highest = read_sheet(move, princess).stress_limit.total - 1
    change = move.add(princess, "stress", stress.total, high=highest)
    if change:
        why = stress.at_least(change, "No more to clear")
        move.say(f"{princess.name}: Stress {signed(change)}, now {princess.stress}", why, about=princess)
        # A later cost gets a line of its own, so that each line follows from the one before.
        move.memos.pop((_Marked, princess.pk), None)


def owe_scar(move: Move, princess: Princess) -> None:
    move.set(princess, stress=0)
    move.add(princess, "scars_owed", 1)


def pay_stress(move: Move, princess: Princess, stress: Sum) -> None:
    """A cost that is known beforehand."""
    warn_of_scar(move, princess, read_sheet(move, princess), stress.total)
    mark_stress(move, princess, stress)


def change_spark(move: Move, princess: Princess, change: Sum) -> None:
    added = move.add(princess, "spark", change.total, high=MOST_SPARK)
    if added:
        move.say(f"{princess.name}: Spark {signed(added)}, now {princess.spark}", change, about=princess)


def spend_spark(move: Move, princess: Princess, cost: Sum) -> None:
    """What the princess lacks is paid in Stress. The caller has warned of any scar."""
    lacking = max(0, cost.total - princess.spark)
    change_spark(move, princess, (-cost).plus("Paid in Stress", lacking, "topic/spark"))
    if lacking:
        mark_stress(move, princess, Sum.of("Spark that she lacks", lacking, "topic/spark"))


def pay_spark(move: Move, princess: Princess, cost: Sum) -> None:
    """A cost that is known beforehand."""
    warn_of_scar(move, princess, read_sheet(move, princess), cost.total - princess.spark)
    spend_spark(move, princess, cost)


def change_at_once(move: Move, princess: Princess, modifiers: Modifiers) -> None:
    """What modifiers do to the princess's own sheet, at the moment that their conditions name."""
    with move.cascade():
        spark = modifiers.sum(Target.SPARK_NOW)
        if spark.total < 0:
            spend_spark(move, princess, -spark)
        else:
            change_spark(move, princess, spark)

        stress = modifiers.sum(Target.STRESS_NOW)
        if stress.total:
            mark_stress(move, princess, stress)

        mark_xp(move, princess, "heart", modifiers.sum(Target.HEART_XP_NOW))

        level = modifiers.sum(Target.LASTING_HARM_NOW).total
        if level > 0:
            _suffer_lasting_harm(move, princess, level)


def _suffer_lasting_harm(move: Move, princess: Princess, level: int) -> None:
    """A second one in the same affair is a level worse."""
    if princess.harms.filter(lasts_the_affair=True).exists():
        suffer_harm(move, princess, level + 1, "Exhausted", lasts_the_affair=True)
    else:
        suffer_harm(move, princess, level, "Drained", lasts_the_affair=True)


def happen_to(move: Move, princess: Princess, modifiers: Modifiers, kingdom: Kingdom | None = None) -> None:
    """All that entries do at a moment, to the princess and to a kingdom: by default her own."""
    kingdom = kingdom or home(move, princess)
    change_kingdom_at_once(move, kingdom, modifiers)
    move.emit(Event.AT_ONCE, kingdom, modifiers, princess)


def heal(move: Move, princess: Princess, cause: str) -> None:
    """Every Harm drops a level, unless it must last, or the box below holds one that must."""
    harms = sorted(move.all(princess.harms.all()), key=lambda harm: harm.level)
    healed = False
    staying: set[int] = set()
    for harm in harms:
        if harm.lasts_the_affair or harm.level - 1 in staying:
            staying.add(harm.level)
            continue
        healed = True
        if harm.level == 1:
            move.delete(harm)
        else:
            move.set(harm, level=harm.level - 1)
    if healed:
        move.say(f"{cause}: {princess.name}'s Harm drops a level", about=princess)


def tick_healing(move: Move, princess: Princess, ticks: Sum) -> None:
    fills, rest = mark_track(princess.healing, ticks.total, HEALING_CLOCK)
    move.set(princess, healing=rest)
    move.say(
        f"{princess.name}: healing clock {signed(ticks.total)}, now {rest}/{HEALING_CLOCK}",
        ticks,
        about=princess,
    )
    for _ in range(fills):
        heal(move, princess, "Her healing clock fills")


def mark_xp(move: Move, princess: Princess, track: str, xp: Sum) -> None:
    field = f"{track}_xp"
    length = XP_TRACKS[track]
    fills, rest = mark_track(getattr(princess, field), xp.total, length)
    if fills:
        move.set(princess, **{field: rest})
        move.add(princess, f"{track}_advances", fills)
    elif not move.add(princess, field, xp.total, high=length - 1):
        return
    result = f"which earns {counted(fills, 'advance')}" if fills else f"now {rest}"
    move.say(f"{princess.name}: {track.capitalize()} XP {signed(xp.total)}, {result}", xp, about=princess)


@move_kind("nudge_track")
def nudge_track(move: Move, princess: Princess, track: str, delta: int) -> None:
    require_holder(move, princess)
    change = Sum.of("By hand", delta)
    if track == "stress":
        pay_stress(move, princess, change)
    elif track == "spark":
        change_spark(move, princess, change)
    elif track == "healing":
        ticks = change.at_least(-princess.healing)
        if ticks.total:
            tick_healing(move, princess, ticks)
    else:
        mark_xp(move, princess, track, change)


def suffer_harm(
    move: Move, princess: Princess, level: int, text: str, lasts_the_affair: bool = False
) -> None:
    box = read_sheet(move, princess).box_for(level)
    what = f": {text}" if text else ""
    if box is None:
        move.say(f"{princess.name} has no box left for level {level} Harm{what}", about=princess)
        return
    move.create(Harm, princess=princess, level=box, text=text, lasts_the_affair=lasts_the_affair)
    spilled = f" (up from {level}, which was filled)" if box != level else ""
    move.say(f"{princess.name} takes level {box} Harm{spilled}{what}", about=princess)


@move_kind("take_harm")
def take_harm(move: Move, princess: Princess, level: int, text: str) -> None:
    require_holder(move, princess)
    suffer_harm(move, princess, level, text)


@move_kind("describe_harm")
def describe_harm(move: Move, harm: Harm, edits: Edits) -> None:
    princess = owner_of(move, harm)
    if revise(move, harm, edits):
        text = harm.text or "unnamed"
        move.say(f"{princess.name}'s level {harm.level} Harm is now: {text}", about=princess)


@move_kind("clear_harm")
def clear_harm(move: Move, harm: Harm) -> None:
    princess = owner_of(move, harm)
    if harm.lasts_the_affair:
        move.object_to("This Harm stays until after the next affair.")
    move.delete(harm)
    move.say(f"{princess.name} clears level {harm.level} Harm", about=princess)


def clear_all_harm(move: Move, princess: Princess) -> None:
    if harms := move.all(princess.harms.all()):
        for harm in harms:
            move.delete(harm)
        move.say(f"{princess.name}'s Harm clears", about=princess)
