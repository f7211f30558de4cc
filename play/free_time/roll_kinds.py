"""The rolled activities of Free Time, in the order in which the page lists them."""

from catalogue.rules.conditions import Condition
from play.free_time.forms import rolls as forms
from play.free_time.moves import activities, care, dealings
from play.free_time.queries import planners
from play.free_time.rolled import FreeTimeRoll
from play.free_time.rules import activities as rules
from play.free_time.rules import meanings
from play.rolls.queries.planners import plan_action_roll
from play.rolls.rules.meanings import clock_work

KINDS = [
    FreeTimeRoll(
        slug="indulge",
        label="Indulge",
        conditions=(Condition.FREE_TIME, Condition.INDULGE),
        form=forms.IndulgeForm,
        planner=planners.plan_indulge,
        move=activities.indulge,
        meaning=meanings.indulging,
        is_everyday=True,
    ),
    FreeTimeRoll(
        slug="calm",
        label="Calm The Wilds",
        conditions=(Condition.FREE_TIME, Condition.CALM_THE_WILDS),
        form=forms.CalmForm,
        planner=plan_action_roll,
        move=activities.calm_the_wilds,
        has_critical_row=True,
        meaning=meanings.calming,
        is_everyday=True,
    ),
    FreeTimeRoll(
        slug="project",
        label="Project work",
        conditions=(Condition.FREE_TIME, Condition.PROJECT, Condition.OPEN_ENDED),
        form=forms.ProjectForm,
        planner=planners.plan_project_work,
        move=activities.work_on_project,
        has_critical_row=True,
        meaning=clock_work,
        is_everyday=True,
    ),
    FreeTimeRoll(
        slug="reach-out",
        label="Reach Out",
        conditions=(Condition.FREE_TIME, Condition.REACH_OUT, Condition.IMPROVE_RELATIONS, Condition.SOCIAL),
        form=forms.ReachOutForm,
        planner=plan_action_roll,
        move=activities.reach_out,
        has_critical_row=True,
        meaning=clock_work,
        is_everyday=True,
    ),
    FreeTimeRoll(
        slug="recover",
        label="Recover",
        conditions=(Condition.FREE_TIME, Condition.RECOVER),
        form=forms.RecoverForm,
        planner=planners.plan_recovery,
        move=care.recover,
        has_critical_row=True,
        meaning=meanings.healing,
        is_recovery=True,
    ),
    FreeTimeRoll(
        slug="treatment",
        label="Recover with treatment",
        short_label="Be treated",
        conditions=(Condition.FREE_TIME, Condition.RECOVER),
        form=forms.TreatmentForm,
        planner=planners.plan_treatment,
        move=care.be_treated,
        has_critical_row=True,
        meaning=meanings.healing,
        is_recovery=True,
    ),
    FreeTimeRoll(
        slug="investigate",
        label="Investigate",
        conditions=(Condition.FREE_TIME, Condition.INVESTIGATE, Condition.OPEN_ENDED),
        form=forms.InvestigateForm,
        planner=plan_action_roll,
        move=activities.investigate,
        meaning=meanings.investigating,
    ),
    FreeTimeRoll(
        slug="report",
        label="Write a report",
        conditions=(Condition.FREE_TIME, Condition.PROJECT, Condition.REPORT_PROJECT),
        form=forms.ReportForm,
        planner=plan_action_roll,
        move=dealings.write_report,
        has_critical_row=True,
        meaning=clock_work,
    ),
    FreeTimeRoll(
        slug="submit-report",
        label="Submit a report",
        # It takes no action, so what modifies Free Time actions passes it by.
        conditions=(Condition.REPORT_PROJECT,),
        form=forms.SubmissionForm,
        planner=planners.plan_report_submission,
        move=dealings.submit_report,
        meaning=meanings.submitting,
    ),
    FreeTimeRoll(
        slug="sway",
        label="Sway a group",
        conditions=(Condition.FREE_TIME, Condition.REACH_OUT, Condition.SOCIAL),
        form=forms.SwayForm,
        planner=plan_action_roll,
        move=dealings.sway,
        meaning=meanings.swaying,
    ),
    FreeTimeRoll(
        slug="support",
        label="Ask for financial support",
        short_label="Ask for money",
        conditions=(Condition.FREE_TIME, Condition.REACH_OUT, Condition.SOCIAL),
        form=forms.SupportForm,
        planner=plan_action_roll,
        move=dealings.ask_for_support,
        has_critical_row=True,
        meaning=meanings.asking_for_support,
        button=f"Pay {rules.SUPPORT_PRICE} Standing and roll",
    ),
    FreeTimeRoll(
        slug="borrow",
        label="Borrow Something Special",
        conditions=(Condition.FREE_TIME, Condition.BORROW),
        form=forms.BorrowForm,
        planner=planners.plan_borrow,
        move=dealings.borrow,
        meaning=meanings.borrowing,
    ),
]
