"""What the rolls of Free Time mean. Each reads the rule that its move applies."""

from campaigns.rules.clocks import STANDARD_EFFECT
from campaigns.rules.sums import counted
from catalogue.rules.conditions import Count
from dice.service import Outcome
from play.free_time.rules import activities as rules
from play.rolls.rules.meanings import Reading, clock_work
from play.rolls.rules.outcomes import achieved


def indulging(reading: Reading) -> str:
    stress = reading.sheet.stress
    cleared = rules.indulgence(reading.result.read, stress, reading.plan.modifiers).total
    if rules.is_obsession(stress, cleared):
        return "Too much: no Stress left, and an obsession"
    return f"Clears {cleared} Stress"


def calming(reading: Reading) -> str:
    chaos = reading.plan.modifiers.count(Count.CHAOS)
    fall = min(chaos, -rules.calming(reading.outcome, reading.effect).total)
    return f"Chaos falls by {fall}" if fall else "Chaos does not fall"


def healing(reading: Reading) -> str:
    ticks = rules.healing_ticks(reading.outcome, reading.effect).total
    return f"{counted(ticks, 'tick')} of healing" if ticks else "No healing"


def investigating(reading: Reading) -> str:
    hold = min(rules.MOST_HOLD, achieved(reading.outcome, reading.effect))
    return f"She gains {hold or 'no'} hold"


def submitting(reading: Reading) -> str:
    # The pool starts from the report's quality.
    quality = reading.plan.pool.reasons[0].amount
    return f"Relations gain {counted(rules.report_ticks(reading.outcome, quality).total, 'tick')}"


def swaying(reading: Reading) -> str:
    if reading.choices.hard_case:
        return clock_work(reading)
    level = achieved(reading.outcome, reading.effect)
    if level >= rules.LASTING_SWAY:
        return "They move one step, and it lasts"
    if level >= STANDARD_EFFECT:
        return "They move one step, for this game session"
    return "They would need something more" if level else "They will not be moved"


def asking_for_support(reading: Reading) -> str:
    if reading.outcome is Outcome.FUMBLE:
        return "Nothing, and relations fall"
    given = rules.support(reading.outcome, reading.effect, reading.plan.their_tier or 0).total
    return f"They give {given} Treasure" if given else "They give nothing"


def borrowing(reading: Reading) -> str:
    loan = rules.loan(reading.outcome, reading.sheet.tier, reading.plan.modifiers, reading.choices)
    if not loan.is_found:
        return "There is none to be had"
    price = f", for {loan.spent} Treasure" if loan.spent else ""
    return f"She gets it, at quality {loan.quality.total}{price}"
