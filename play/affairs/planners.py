"""The planner of the engagement roll."""

from play.affairs.rules import plan_engagement
from play.rolls.queries.plans import TableContext, realm_modifiers
from play.rolls.rules.choices import EngagementChoices
from play.rolls.rules.rolls import Plan


def plan_engagement_roll(context: TableContext, choices: EngagementChoices) -> Plan:
    kingdom = context.campaign.kingdom_set.get(affairs__ref=choices.affair)
    return plan_engagement(realm_modifiers(kingdom).when(*context.conditions), choices)
