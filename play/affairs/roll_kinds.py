"""The roll that opens an affair."""

from catalogue.rules.conditions import Condition
from play.affairs import forms, moves, planners
from play.rolls.registry import RollKind
from play.rolls.rules.meanings import Meanings

KINDS = [
    RollKind(
        slug="engagement",
        label="Engagement roll",
        conditions=(Condition.ENGAGEMENT,),
        form=forms.EngagementForm,
        planner=planners.plan_engagement_roll,
        move=moves.engage,
        meanings=Meanings(
            fumble="They begin Desperate.",
            failure="They begin Desperate.",
            partial="They begin Risky.",
            success="They begin Controlled.",
            critical="They begin Controlled, past the first obstacle.",
        ),
        has_princess=False,
    ),
]
