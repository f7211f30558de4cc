"""The kinds of roll that are made in a scene."""

from catalogue.rules.conditions import Condition
from play.rolls.forms import actions, others
from play.rolls.forms.spark import RegainSparkForm
from play.rolls.moves import consequences, rolls, spark, subjects, teamwork
from play.rolls.queries import planners
from play.rolls.registry import RollKind
from play.rolls.rules import meanings
from play.rolls.rules.meanings import Meanings, by_amount, whatever_the_outcome
from play.rolls.rules.outcomes import one_to_five

ACTION = RollKind(
    slug="action",
    label="Action roll",
    conditions=(Condition.OPEN_ENDED,),
    form=actions.ActionForm,
    planner=planners.plan_action_roll,
    move=rolls.roll_action,
    meanings=meanings.ACTION,
    can_be_proposed=True,
    can_tick_later=True,
)

FORTUNE = RollKind(
    slug="fortune",
    label="Fortune roll",
    form=others.FortuneForm,
    planner=planners.plan_fortune_roll,
    move=rolls.roll_fortune,
    meanings=Meanings(
        fumble="It is as bad as it gets.",
        failure="It goes poorly.",
        partial="It goes well.",
        success="It is as good as it gets.",
        critical="It is as good as it gets.",
    ),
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
        meanings=Meanings(
            fumble="The leader marks 1 Stress, and the group's best roll counts.",
            failure="The leader marks 1 Stress, and the group's best roll counts.",
            partial="The group does it, with a consequence unless another roll is better.",
            success="The group does it.",
            critical="The group does it, with +1 Effect.",
        ),
    ),
    RollKind(
        slug="set-up",
        label="Set Up",
        conditions=(Condition.OPEN_ENDED, Condition.NO_EFFECT),
        form=actions.SetUpForm,
        planner=planners.plan_set_up,
        move=teamwork.set_up,
        meanings=Meanings(
            fumble="There is no opening, and two consequences.",
            failure="There is no opening, and a consequence.",
            partial="The next roll has +1 Effect, and there is a consequence.",
            success="The next roll has +1 Effect.",
            critical="The next roll has +1 Effect.",
        ),
    ),
    RollKind(
        slug="command",
        label="Command subjects",
        conditions=(Condition.NO_EFFECT,),
        form=actions.CommandForm,
        planner=planners.plan_command,
        move=subjects.command,
        meanings=Meanings(
            fumble="The subjects gain nothing, and she marks 1 Stress.",
            failure="The subjects gain nothing, and she marks 1 Stress.",
            partial="The subjects gain Effect or Position, and she marks 1 Stress.",
            success="The subjects gain Effect or Position.",
            critical="The subjects gain Effect, Position and a die.",
        ),
    ),
    RollKind(
        slug="gather",
        label="Gather Information",
        conditions=(Condition.OPEN_ENDED, Condition.GATHER),
        form=actions.GatherForm,
        planner=planners.plan_action_roll,
        move=rolls.gather_information,
        meanings=Meanings(
            fumble="She learns the least that there is to learn.",
            failure="She learns a little.",
            partial="She gets a fair answer.",
            success="She gets a full answer.",
            critical="She gets the fullest and clearest answer.",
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
        meanings=Meanings(
            fumble="She makes a mess of it.",
            failure="She manages it.",
            partial="She manages it.",
            success="She manages it.",
            critical="She manages it.",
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
        meanings=Meanings(
            fumble="Chaos rises by the elemental's Tier.",
            failure="Chaos rises by the elemental's Tier.",
            partial="Chaos rises by 1 less than the elemental's Tier.",
            success="Chaos rises by 2 less than the elemental's Tier.",
            critical="Chaos rises by 3 less than the elemental's Tier.",
        ),
    ),
    RollKind(
        slug="spark",
        label="Roll for Spark",
        conditions=(Condition.NO_EFFECT,),
        form=actions.SparkForm,
        planner=planners.plan_action_roll,
        move=consequences.roll_for_spark,
        meanings=by_amount("She catches, or keeps, up to {} Spark.", one_to_five),
    ),
    RollKind(
        slug="spell",
        label="Spellcraft",
        conditions=(Condition.MAGIC,),
        form=actions.SpellForm,
        planner=planners.plan_spell,
        move=spark.cast_spell,
        meanings=meanings.ACTION,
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
        meanings=Meanings(
            fumble="She resists, for 5 Stress.",
            failure="She resists, for 3 or 4 Stress.",
            partial="She resists, for 1 or 2 Stress.",
            success="She resists, for no Stress.",
            critical="She resists, and clears 1 Stress.",
        ),
    ),
    RollKind(
        slug="regain-spark",
        label="Regain Spark",
        conditions=(Condition.RESISTANCE,),
        form=RegainSparkForm,
        planner=planners.plan_spark_regained,
        move=consequences.regain_spark,
        meanings=whatever_the_outcome("She marks Stress as if she resisted, and regains Spark for it."),
    ),
    RollKind(
        slug="subjects",
        label="Subjects' roll",
        form=others.SubjectsForm,
        planner=planners.plan_subjects_roll,
        move=subjects.roll_subjects,
        meanings=meanings.ACTION,
        has_princess=False,
        can_tick_later=True,
    ),
    RollKind(
        slug="border",
        label="Border defences",
        form=others.BorderForm,
        planner=planners.plan_border_roll,
        move=rolls.defend_border,
        meanings=Meanings(
            fumble="The intruder gets through.",
            failure="The intruder gets through.",
            partial="The intruder is repelled with Limited Effect.",
            success="The intruder is repelled with Standard Effect.",
            critical="The intruder is repelled with Great Effect.",
        ),
        has_princess=False,
        can_tick_later=True,
    ),
]
