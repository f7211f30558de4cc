"""Chaos Sets The Stage, and the engagement roll."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass

from campaigns.rules.sums import Sum, counted
from catalogue.rules.conditions import Condition
from catalogue.rules.modifiers import Modifiers
from catalogue.rules.targets import Target
from dice.service import Outcome
from play.rules.choices import EngagementChoices
from play.rules.rolls import Plan

QUESTIONS = {
    "focus": ("It fits the kingdom's focus", 1),
    "suited": ("The approach suits them", 1),
    "familiar": ("They know the place", 1),
    "weak-spot": ("It hits a weak spot", 1),
    "unsuited": ("They are out of their depth", -1),
    "hostile": ("The place is hostile", -1),
    "fragile": ("It could easily go awry", -1),
    "guarded": ("The target is ready for this", -1),
}


@dataclass(frozen=True)
class Stage:
    chaos: Sum
    surges: Sum
    problems: Sum


def read_stage(faces: Sequence[int], modifiers: Modifiers) -> Stage:
    shown, topic = Counter(faces), "topic/chaos-sets-the-stage"
    repeats = sum(times > 1 for times in shown.values())
    problems = Sum.of(counted(shown[1], "one"), shown[1], topic)
    return Stage(
        Sum.of(counted(shown[6], "six", "sixes"), -min(1, shown[6]), topic),
        Sum.of(f"{counted(repeats, 'face')} repeated", repeats, topic),
        (problems + -modifiers.sum(Target.IGNORED_SHIELD_PROBLEMS)).at_least(0) if shown[1] else problems,
    )


def engaging(modifiers: Modifiers, approach: str) -> Modifiers:
    return modifiers.when(Condition.ENGAGEMENT, *Condition.of_approach(approach.removeprefix("approach/")))


def plan_engagement(modifiers: Modifiers, choices: EngagementChoices) -> Plan:
    modifiers = engaging(modifiers, choices.approach).accepting(choices.offers)
    pool = Sum.of("Luck", 1, "topic/engagement-roll")
    for name, (label, dice) in QUESTIONS.items():
        pool = pool.plus(label, dice * (name in choices.questions))
    pool = pool.plus("Friends who help", choices.helpers).plus("Rivals who meddle", -choices.meddlers)
    pool = (pool + modifiers.sum(Target.ENGAGEMENT_DICE)).plus("Other dice", choices.extra_dice)
    return Plan(pool, modifiers=modifiers, offer_targets=(Target.ENGAGEMENT_DICE,))


def opening_position(outcome: Outcome) -> str:
    return {Outcome.PARTIAL: "risky", Outcome.SUCCESS: "controlled", Outcome.CRITICAL: "controlled"}.get(
        outcome, "desperate"
    )
