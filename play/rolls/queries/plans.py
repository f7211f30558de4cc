"""Gathers all that bears on a roll. The preview and the move both come through here."""

from copy import copy
from dataclasses import replace

from django.db.models import Q

from campaigns.reads import read_once
from campaigns.rules.sums import Sum
from catalogue.queries import book_of
from catalogue.rules.conditions import Condition
from catalogue.rules.modifiers import Held, Modifiers
from catalogue.rules.targets import Target
from factions.models import Relation
from kingdoms.models import Kingdom, Project, Subject
from kingdoms.queries.kingdoms import group_of, kingdom_modifiers, subject_holdings
from kingdoms.rules.growth import project_conditions
from play.models import Aid, Consequence, GroupAction, Participant, Scene, Use
from play.rolls.rules import magic, teamwork
from play.rolls.rules.choices import ActionChoices, ResistChoices, SubjectChoices
from play.rolls.rules.resistance import plan_resistance
from play.rolls.rules.rolls import Plan, Setting, plan_action
from princesses.models import Princess, Trait
from princesses.queries import active, dot_counts, sheet_of
from princesses.rules.sheet import Sheet

TAGS: dict[str, tuple[Condition, ...]] = {
    **dict.fromkeys(("action", "group", "set-up", "command"), (Condition.ACTION_ROLL,)),
    "spell": (Condition.MAGIC,),
    "gather": (Condition.GATHER,),
    "explosion": (Condition.EXPLOSION,),
    "calm": (Condition.FREE_TIME, Condition.CALM_THE_WILDS),
    "project": (Condition.FREE_TIME, Condition.PROJECT),
    "report": (Condition.FREE_TIME, Condition.PROJECT, Condition.REPORT_PROJECT),
    "investigate": (Condition.FREE_TIME, Condition.INVESTIGATE),
    "recover": (Condition.FREE_TIME, Condition.RECOVER),
    "reach-out": (Condition.FREE_TIME, Condition.REACH_OUT, Condition.IMPROVE_RELATIONS),
    **dict.fromkeys(("sway", "support"), (Condition.FREE_TIME, Condition.REACH_OUT)),
}
"""The conditions that each kind of roll meets."""


@read_once
def host_id(princess: Princess) -> int:
    """The kingdom that takes her Chaos: that of the affair that she is on, or else her own."""
    outing = Participant.objects.filter(princess=princess, affair__step="affair").values_list(
        "affair__kingdom", flat=True
    )
    return outing.last() or princess.kingdom_id


def scene_of(kingdom_id: int) -> Scene:
    """An unsaved one, until something is set."""
    return Scene.objects.filter(kingdom=kingdom_id).first() or Scene(kingdom_id=kingdom_id)


def _holdings(kingdom: Kingdom, traits: Q, lent: bool) -> list[Held]:
    book = book_of(kingdom.campaign)
    rows = Trait.objects.filter(traits, princess__in=active(kingdom)).select_related("princess")
    return [Held(book[t.rule], t.choice, t.princess.name, dot_counts(t.princess), lent=lent) for t in rows]


def realm_modifiers(kingdom: Kingdom) -> Modifiers:
    """For a step of the whole kingdom: its own, its subjects' and all its princesses'."""
    return kingdom_modifiers(kingdom).holding(
        *subject_holdings(kingdom), *_holdings(kingdom, Q(), lent=False)
    )


@read_once
def _lent_and_spent(princess: Princess) -> tuple[list[Held], tuple[str, ...]]:
    book = book_of(princess.campaign)
    shared = [rule.key for rule in book.of("ability", True) if any(each.shared for each in rule.modifiers)]
    home = Kingdom(pk=princess.kingdom_id, campaign=princess.campaign)
    lent = _holdings(home, Q(rule__in=shared) & ~Q(princess=princess), lent=True)
    uses = Use.objects.filter(Q(princess=princess) | Q(princess=None, kingdom=home))
    return lent, tuple(uses.values_list("rule", flat=True))


def roll_sheet(princess: Princess, kingdom: Kingdom) -> Sheet:
    """Her sheet, with what her subjects and friends bring to it, and less what is used up."""
    sheet, (lent, spent) = sheet_of(princess, kingdom), _lent_and_spent(princess)
    modifiers = sheet.modifiers.holding(*lent, *subject_holdings(kingdom))
    return replace(sheet, modifiers=replace(modifiers, spent=spent))


@read_once
def _aids(princess: Princess) -> list[Aid]:
    return list(Aid.objects.filter(princess=princess, subject=None).select_related("giver"))


def aids_for(princess: Princess) -> list[Aid]:
    return [copy(aid) for aid in _aids(princess)]


def assistant_of(princess: Princess, choices: ActionChoices, aids: list[Aid]) -> Princess | None:
    offered = next((aid.giver for aid in aids if aid.kind == Aid.Kind.ASSIST), None)
    if offered or not choices.assistant:
        return offered
    return princess.campaign.princess_set.exclude(pk=princess.pk).filter(ref=choices.assistant).first()


def _own_additions(
    princess: Princess, kingdom: Kingdom, kind: str, choices: ActionChoices
) -> tuple[list[Condition], Sum]:
    """The conditions and dice that come of what this kind of roll is aimed at."""
    if kind == "group" and (
        group := GroupAction.objects.filter(campaign=princess.campaign_id, ref=choices.answers).first()
    ):
        if group.leader_id == princess.pk:
            return [Condition.LEADS_GROUP], Sum()
        return [], sheet_of(group.leader).modifiers.sum(Target.GROUP_DICE)
    if kind == "command" and (subject := kingdom.subjects.filter(ref=choices.target).first()):
        return [], group_of(subject, kingdom).modifiers.sum(Target.COMMAND_DICE)
    if kind == "project" and (
        project := Project.objects.filter(kingdom=kingdom, stages__clock__ref=choices.clock).first()
    ):
        return list(project_conditions(project.reward)), Sum()
    if kind == "spell":
        rolled = [Condition.ACTION_ROLL] if choices.is_rolled else []
        return [*Condition.of_spell(choices.school), *rolled], Sum()
    return [], Sum()


def plan_for(princess: Princess, kingdom: Kingdom, sheet: Sheet, kind: str, choices: ActionChoices) -> Plan:
    tags, dice = _own_additions(princess, kingdom, kind, choices)
    aids = aids_for(princess) if choices.is_rolled else []
    assistant = assistant_of(princess, choices, aids)
    relation: Relation | None = (
        kingdom.relations.filter(ref=choices.relation).first() if choices.relation else None
    )
    setting = Setting(
        (*TAGS.get(kind, ()), *tags),
        assistant.name if assistant else "",
        next((aid.boost for aid in aids if aid.kind == Aid.Kind.SET_UP), None),
        relation.their_tier if relation and choices.their_tier is None else choices.their_tier,
        relation.level if relation else None,
        relation.reputation if relation else "",
        dice,
    )
    if kind == "set-up":
        sheet = replace(sheet, modifiers=sheet.modifiers.concerning(choices.target))
    plan = plan_action(sheet, choices, setting)
    if kind == "explosion":
        return replace(plan, offer_targets=(*plan.offer_targets, Target.EXPLOSION_CHAOS))
    if kind == "command":
        return replace(plan, most_stress=1)
    return magic.as_spell(plan, choices) if kind == "spell" else plan


def plan_resisting(princess: Princess, sheet: Sheet, choices: ResistChoices) -> Plan:
    faced = (
        Consequence.objects.filter(princess=princess, ref=choices.answers).first()
        if choices.answers
        else None
    )
    return plan_resistance(sheet, choices, faced.protected.ref if faced and faced.protected else "")


def plan_for_subjects(subject: Subject, choices: SubjectChoices) -> Plan:
    subject.kingdom.campaign = subject.campaign
    order = Aid.objects.filter(subject=subject).first() if choices.how == "commanded" else None
    return teamwork.plan_subjects(group_of(subject, subject.kingdom), choices, order.boost if order else None)
