"""The roll that opens an affair."""

from catalogue.rules.conditions import Condition
from play.affairs import forms, moves, planners, rules
from play.rolls.registry import RollKind

KINDS = [
    RollKind(
        slug="engagement",
        label="Engagement roll",
        conditions=(Condition.ENGAGEMENT,),
        form=forms.EngagementForm,
        planner=planners.plan_engagement_roll,
        move=moves.engage,
        meaning=rules.OPENINGS,
        has_princess=False,
    ),
]
