"""The sums and tables of Free Time."""

from dataclasses import dataclass

from campaigns.rules.clocks import STANDARD_EFFECT
from campaigns.rules.sums import Sum
from catalogue.rules.conditions import Condition
from catalogue.rules.entries import Modifier
from catalogue.rules.modifiers import Modifiers
from catalogue.rules.targets import AT_ONCE, UNMEASURED, Target
from dice.service import Outcome
from play.rolls.rules.choices import ActionChoices
from play.rolls.rules.outcomes import one_to_five
from play.rolls.rules.pools import Draft, Reach, build_plan, plan_bare, starting_effect
from play.rolls.rules.rolls import Plan
from play.rolls.rules.subjects import AT_WORK
from princesses.rules.sheet import Sheet

ACTION_PRICE = 1
SUPPORT_PRICE = 2
REPORT_CLOCK = 4
MOST_HOLD = 3
LASTING_SWAY = 3
"""The Effect that makes a new stance outlast the game session."""
RECOVERY_ACTION = "flash"
GIFT_ATTRIBUTE = "insight"
_MOST_HEALING = 4
BEST_LOAN = 3
"""A loan's result is counted in steps: 1 for a partial, 2 for a success and 3 for a critical."""
_LOAN_STEPS = {Outcome.PARTIAL: 1, Outcome.SUCCESS: 2, Outcome.CRITICAL: BEST_LOAN}

_HER_DICE = (Target.DICE, Target.WORK_DICE)
_INDULGING = Reach(_HER_DICE, others=(Target.RATING, Target.INDULGE_SHIFT, *AT_ONCE, *UNMEASURED))
_BORROWING = Reach(_HER_DICE, others=(Target.EXPERT_QUALITY, Target.BORROW_RESULT, *AT_ONCE, *UNMEASURED))
_EXPERTS_CARE = Reach(_HER_DICE, (Target.EFFECT, Target.WORK_EFFECT))
SUBJECTS_CARE = Reach((Target.DICE, *AT_WORK.dice), (Target.EFFECT, *AT_WORK.effect), AT_WORK.others)
"""Subjects throw the dice, and it is a princess's Recover roll too."""


@dataclass(frozen=True)
class IndulgeChoices:
    extra_dice: int = 0
    offers: tuple[str, ...] = ()
    happened: str = ""


@dataclass(frozen=True)
class BorrowChoices:
    item: str
    subject: str = ""
    """The subject group that it equips, if it is not for the princess."""
    treasure: int = 0
    """The most that the princess will spend."""
    wanted: int = BEST_LOAN
    """The step at which she stops spending."""
    extra_dice: int = 0
    offers: tuple[str, ...] = ()
    happened: str = ""


@dataclass(frozen=True)
class TreatmentChoices:
    carer: str
    """A princess, a subject group, or an expert's offer."""
    action: str = "tender"
    effect: int = STANDARD_EFFECT
    extra_dice: int = 0
    offers: tuple[str, ...] = ()
    happened: str = ""


@dataclass(frozen=True)
class SwayChoices(ActionChoices):
    towards: int = 1
    hard_case: str = ""
    """The clock that must fill before they budge."""


@dataclass(frozen=True)
class SubmissionChoices:
    target: str
    relation: str
    extra_dice: int = 0
    happened: str = ""


def allowance(at_war: bool, modifiers: Modifiers, in_affair: bool = False) -> Sum:
    if in_affair:
        return Sum.of("None until the affair ends", 0, "topic/free-time")
    actions = Sum.of("Free Time", 2, "topic/free-time")
    if at_war:
        actions = actions.plus("At war", -1, "topic/war")
        modifiers = modifiers.when(Condition.AT_WAR)
    return (actions + modifiers.sum(Target.FREE_TIME_ACTIONS)).at_least(0)


def training_xp(track: str, modifiers: Modifiers) -> Sum:
    return Sum.of("Training", 1, "topic/train") + modifiers.concerning(track).sum(Target.TRAINING_XP)


def _by_effect(base: Sum, effect: int) -> Sum:
    return base.plus("Effect", effect - STANDARD_EFFECT, "topic/effect").at_least(0)


def calming(outcome: Outcome, effect: int) -> Sum:
    """The change in Chaos."""
    change = Sum.of(f"Calm The Wilds: {outcome}", -one_to_five(outcome), "topic/calm-the-wilds")
    return change.plus("Effect", STANDARD_EFFECT - effect, "topic/effect").at_most(0, "It never adds Chaos")


def plan_indulgence(sheet: Sheet, choices: IndulgeChoices) -> Plan:
    modifiers = sheet.modifiers.accepting(choices.offers)
    lowest = sheet.lowest_attribute
    own = Sum.of(f"{lowest.capitalize()}, her lowest Attribute", sheet.rating(lowest), "topic/indulge")
    return build_plan(Draft(own, extra_dice=choices.extra_dice), _INDULGING, modifiers)


def is_obsession(stress: int, cleared: int) -> bool:
    return cleared > stress


def indulgence(read: int, stress: int, modifiers: Modifiers) -> Sum:
    """The Stress that a princess clears, shifted as near as it can be to all that she has."""
    cleared = Sum.of("Indulging", read, "topic/indulge")
    shifts = modifiers.sum(Target.INDULGE_SHIFT)
    if shifts.total <= 0 or is_obsession(stress, read - shifts.total):
        return cleared
    source = shifts.reasons[0]
    return cleared.plus(source.label, min(shifts.total, stress - read), source.rule)


def break_stress(modifiers: Modifiers) -> Sum:
    """The change in Stress."""
    return -(Sum.of("Take A Break", 1, "topic/take-a-break") + modifiers.sum(Target.BREAK_STRESS)).at_least(0)


def plan_borrowing(sheet: Sheet, choices: BorrowChoices) -> Plan:
    modifiers = sheet.modifiers.accepting(choices.offers)
    pool = Sum.of("The kingdom's Tier", sheet.tier, "topic/borrow-something-special")
    return build_plan(Draft(pool, extra_dice=choices.extra_dice), _BORROWING, modifiers)


@dataclass(frozen=True)
class Loan:
    quality: Sum
    is_found: bool
    spent: int


def loan(outcome: Outcome, tier: int, modifiers: Modifiers, choices: BorrowChoices) -> Loan:
    """Treasure is spent only on the steps that the dice left the princess short of."""
    rolled = _LOAN_STEPS.get(outcome, 0)
    helped = modifiers.sum(Target.BORROW_RESULT)
    short_by = min(choices.wanted, BEST_LOAN) - rolled - helped.total
    spent = max(0, min(choices.treasure, short_by))
    # The first step gives the kingdom's Tier, and each further step one more.
    quality = Sum.of("The kingdom's Tier", tier, "topic/borrow-something-special")
    quality = quality.plus(outcome.capitalize(), rolled - 1) + helped
    quality = quality.plus("Treasure spent", spent)
    return Loan(
        quality=quality.at_most(tier + BEST_LOAN - 1, "No better than a critical"),
        is_found=quality.total >= tier,
        spent=spent,
    )


def recovering_alone(is_free: bool) -> Sum:
    """The change in Effect."""
    if is_free:
        return Sum()
    return Sum.of("Untreated, after her free Recover", -1, "topic/recover")


def plan_experts_care(modifiers: Modifiers, choices: TreatmentChoices) -> Plan:
    """The modifiers are the kingdom's."""
    quality = modifiers.accepting([choices.carer]).sum(Target.EXPERT_QUALITY)
    draft = Draft(quality, extra_dice=choices.extra_dice, effect=starting_effect(choices.effect))
    return build_plan(draft, _EXPERTS_CARE, modifiers.accepting(choices.offers))


def spends_something(modifier: Modifier) -> bool:
    return modifier.target in AT_ONCE or bool(modifier.once)


def healing_ticks(outcome: Outcome, effect: int) -> Sum:
    ticks = min(_MOST_HEALING, one_to_five(outcome))
    return _by_effect(Sum.of(f"Recover: {outcome}", ticks, "topic/recover"), effect)


def support(outcome: Outcome, effect: int, their_tier: int) -> Sum:
    if outcome is Outcome.FUMBLE:
        return Sum()
    asked = Sum.of(f"Financial support: {outcome}", one_to_five(outcome), "topic/reach-out")
    return _by_effect(asked, effect).at_most(their_tier, f"No more than their Tier of {their_tier}")


def swayed(stance: int, towards: int) -> int:
    return max(-1, min(1, stance + towards))


def plan_submission(quality: int, choices: SubmissionChoices) -> Plan:
    return plan_bare(Sum.of("The report's quality", quality, "topic/report"), choices.extra_dice)


def report_ticks(outcome: Outcome, quality: int) -> Sum:
    return Sum.of(outcome.capitalize(), one_to_five(outcome), "topic/report").plus("Its quality", quality)
