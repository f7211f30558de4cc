"""The kinds of roll that are made in a scene."""

from catalogue.rules.conditions import Condition
from play.rolls.forms import actions, others
from play.rolls.forms.spark import RegainSparkForm
from play.rolls.moves import consequences, rolls, spark, subjects, teamwork
from play.rolls.queries import planners
from play.rolls.registry import RollKind
from play.rolls.rules import meanings
from play.rolls.rules.meanings import Meanings, by_amount
from play.rolls.rules.outcomes import one_to_five

ACTION = RollKind(
    slug="action",
    label="Action roll",
    conditions=(Condition.OPEN_ENDED,),
    form=actions.ActionForm,
    planner=planners.plan_action_roll,
    move=rolls.roll_action,
    meaning=meanings.action,
    can_be_proposed=True,
    can_tick_later=True,
)

FORTUNE = RollKind(
    slug="fortune",
    label="Fortune roll",
    form=others.FortuneForm,
    planner=planners.plan_fortune_roll,
    move=rolls.roll_fortune,
    meaning=meanings.FORTUNE,
    has_princess=False,
    can_tick_later=True,
)

KINDS = [
    ACTION,
    FORTUNE,
    RollKind(
        slug="group",
        label="Group action",
        conditions=(Condition.OPEN_ENDED, Condition.AIDED),
        form=actions.GroupRollForm,
        planner=planners.plan_group_roll,
        move=teamwork.roll_in_group,
        meaning=Meanings(
            fumble="She fumbles, and the leader marks Stress",
            failure="She lags, and the leader marks Stress",
            partial="Her part works, at a price",
            success="Her part works",
            critical="A critical for the group",
        ),
    ),
    RollKind(
        slug="set-up",
        label="Set Up",
        conditions=(Condition.OPEN_ENDED, Condition.NO_EFFECT),
        form=actions.SetUpForm,
        planner=planners.plan_set_up,
        move=teamwork.set_up,
        meaning=meanings.SET_UP,
    ),
    RollKind(
        slug="command",
        label="Command subjects",
        conditions=(Condition.NO_EFFECT,),
        form=actions.CommandForm,
        planner=planners.plan_command,
        move=subjects.command,
        meaning=meanings.command,
    ),
    RollKind(
        slug="gather",
        label="Gather Information",
        conditions=(Condition.OPEN_ENDED, Condition.GATHER),
        form=actions.GatherForm,
        planner=planners.plan_action_roll,
        move=rolls.gather_information,
        meaning=Meanings(
            fumble="She learns next to nothing",
            failure="She learns a little",
            partial="She gets a fair answer",
            success="She gets a full answer",
            critical="She learns all that there is",
        ),
        can_tick_later=True,
    ),
    RollKind(
        slug="fumble",
        label="Fumble roll",
        conditions=(Condition.OPEN_ENDED, Condition.NO_EFFECT),
        form=actions.FumbleForm,
        planner=planners.plan_action_roll,
        move=rolls.fumble_roll,
        meaning=Meanings(
            fumble="She makes a mess of it",
            failure="She manages it",
            partial="She manages it",
            success="She manages it",
            critical="She manages it",
        ),
        only_a_one_fails=True,
    ),
    RollKind(
        slug="explosion",
        label="Calm an explosion",
        conditions=(Condition.EXPLOSION,),
        form=actions.ExplosionForm,
        planner=planners.plan_explosion,
        move=rolls.calm_explosion,
        meaning=meanings.explosion,
    ),
    RollKind(
        slug="spark",
        label="Roll for Spark",
        conditions=(Condition.NO_EFFECT,),
        form=actions.SparkForm,
        planner=planners.plan_action_roll,
        move=consequences.roll_for_spark,
        meaning=by_amount("She catches, or keeps, up to {} Spark", one_to_five),
    ),
    RollKind(
        slug="spell",
        label="Spellcraft",
        conditions=(Condition.MAGIC,),
        form=actions.SpellForm,
        planner=planners.plan_spell,
        move=spark.cast_spell,
        meaning=meanings.action,
        button="Cast",
        can_tick_later=True,
    ),
    RollKind(
        slug="resist",
        label="Resist",
        conditions=(Condition.RESISTANCE, Condition.CONSEQUENCE),
        form=others.ResistForm,
        planner=planners.plan_resistance_roll,
        move=consequences.resist,
        meaning=meanings.resisting,
    ),
    RollKind(
        slug="regain-spark",
        label="Regain Spark",
        conditions=(Condition.RESISTANCE,),
        form=RegainSparkForm,
        planner=planners.plan_spark_regained,
        move=consequences.regain_spark,
        meaning=meanings.resisting,
    ),
    RollKind(
        slug="subjects",
        label="Subjects' roll",
        form=others.SubjectsForm,
        planner=planners.plan_subjects_roll,
        move=subjects.roll_subjects,
        meaning=meanings.subjects,
        has_princess=False,
        can_tick_later=True,
    ),
    RollKind(
        slug="border",
        label="Border defences",
        form=others.BorderForm,
        planner=planners.plan_border_roll,
        move=rolls.defend_border,
        meaning=meanings.border,
        has_princess=False,
        can_tick_later=True,
    ),
]
