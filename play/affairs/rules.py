"""The engagement roll, which opens an affair."""

from campaigns.rules.sums import Sum
from catalogue.rules.conditions import Condition
from catalogue.rules.modifiers import Modifiers
from catalogue.rules.targets import Target
from dice.service import Outcome
from play.rolls.rules.choices import EngagementChoices
from play.rolls.rules.meanings import Meanings
from play.rolls.rules.pools import Draft, Reach, build_plan
from play.rolls.rules.rolls import Plan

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


def engaging(modifiers: Modifiers, approach: str) -> Modifiers:
    return modifiers.when(Condition.ENGAGEMENT, *Condition.of_approach(approach.removeprefix("approach/")))


def plan_engagement(modifiers: Modifiers, choices: EngagementChoices) -> Plan:
    modifiers = engaging(modifiers, choices.approach).accepting(choices.offers)
    pool = Sum.of("Luck", 1, "topic/engagement-roll")
    for name, (label, dice) in QUESTIONS.items():
        if name in choices.questions:
            pool = pool.plus(label, dice)
    pool = pool.plus("Friends who help", choices.helpers).plus("Rivals who meddle", -choices.meddlers)
    draft = Draft(pool, extra_dice=choices.extra_dice)
    return build_plan(draft, Reach(dice=(Target.ENGAGEMENT_DICE,)), modifiers)


def opening_position(outcome: Outcome) -> str:
    if outcome in (Outcome.SUCCESS, Outcome.CRITICAL):
        return "controlled"
    if outcome is Outcome.PARTIAL:
        return "risky"
    return "desperate"


OPENINGS = Meanings(
    fumble="They begin Desperate",
    failure="They begin Desperate",
    partial="They begin Risky",
    success="They begin Controlled",
    critical="They begin Controlled, past the first obstacle",
)
