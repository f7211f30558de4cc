"""What waits for an answer."""

from collections.abc import Iterator
from dataclasses import dataclass, field

from django.db.models import Prefetch, QuerySet, Value

from campaigns.access import Row, visible
from campaigns.models import CampaignRow, Member
from campaigns.reads import read_once
from catalogue.rules.targets import Target
from play.models import Aid, Consequence, GroupAction, GroupPart, Proposal, Roll
from play.rolls.rules.teamwork import assist_cost
from princesses.models import Princess
from princesses.queries import sheet_of


@dataclass(frozen=True)
class Waiting:
    row: Proposal | Aid | Consequence | GroupAction
    is_for_me: bool
    can_answer: bool
    can_withdraw: bool = False
    harm_instead: int = 0
    parts: list[tuple[GroupPart, bool]] = field(default_factory=list)
    """Of a group action, each with whether the viewer can roll it."""
    shield_caster: Princess | None = None
    needs_consent: bool = False
    """Whether it waits for the player of a leader or an assistant whom it would scar."""

    @property
    def template(self) -> str:
        return f"play/rolls/waiting/{self.row._meta.model_name}.html"


def answers_for(viewer: Member, princess: Princess) -> bool:
    """A GM can answer for any princess, but is waited for only by those whom no player holds."""
    return princess.holder_id == viewer.pk or (viewer.is_gm and princess.holder_id is None)


def harm_instead(consequence: Consequence) -> int:
    """The Harm that the princess can take in place of a resistance roll, if any."""
    roll = consequence.roll
    if roll is None or roll.princess_id != consequence.princess_id or not consequence.can_be_resisted:
        return 0
    return sheet_of(consequence.princess).modifiers.as_rolled(roll.tags).sum(Target.RESIST_WITH_HARM).total


def position_of_next_consequence(roll: Roll | None) -> str:
    """A fumble's second is Risky, whatever the roll was. So is one that follows no Position."""
    if roll is None or not roll.position:
        return "risky"
    named = roll.consequences_met - roll.resisted_ahead
    return "risky" if named and roll.most_consequences > 1 else roll.position


@read_once
def _first_princess(viewer: Member) -> Princess | None:
    return viewer.princesses.filter(retirement="").first()


def shield_caster(viewer: Member, consequence: Consequence) -> Princess | None:
    """Who would cast Shield against it, if this viewer taps the button."""
    if consequence.kind != Consequence.Kind.HARM or consequence.is_shielded or not viewer.plays:
        return None
    if consequence.princess.is_open_to(viewer):
        return consequence.princess
    return _first_princess(viewer)


def _open_rows(viewer: Member, model: type[Row]) -> QuerySet[Row]:
    rows = visible(viewer, model)
    return rows.filter(is_open=True) if model in (GroupAction, Proposal) else rows


@read_once
def _kinds_that_wait(viewer: Member) -> set[type[CampaignRow]]:
    """Usually none does, and this one query saves one for each kind."""
    kinds: list[type[CampaignRow]] = [Consequence, GroupAction, Proposal, Aid]
    first, *others = [
        _open_rows(viewer, kind).order_by().values_list(Value(number)) for number, kind in enumerate(kinds)
    ]
    return {kinds[number] for (number,) in first.union(*others)}


def _consequences(viewer: Member) -> Iterator[Waiting]:
    rows = visible(viewer, Consequence).select_related("princess__kingdom", "protected", "roll", "clock")
    for faced in rows.prefetch_related("princess__traits", "princess__harms"):
        # Saves reading the campaign again for each sheet.
        faced.princess.campaign = viewer.campaign
        can_answer = faced.princess.is_open_to(viewer)
        yield Waiting(
            faced,
            is_for_me=answers_for(viewer, faced.princess),
            can_answer=can_answer,
            can_withdraw=viewer.is_gm,
            harm_instead=harm_instead(faced) if can_answer else 0,
            shield_caster=shield_caster(viewer, faced),
        )


def _group_actions(viewer: Member) -> Iterator[Waiting]:
    rows = _open_rows(viewer, GroupAction).select_related("leader__kingdom")
    with_rolls = Prefetch("parts", GroupPart.objects.select_related("princess", "roll"))
    for group in rows.prefetch_related(with_rolls):
        parts = [(part, not part.roll_id and part.princess.is_open_to(viewer)) for part in group.parts.all()]
        is_for_me = any(can_roll and answers_for(viewer, part.princess) for part, can_roll in parts)
        # The last roll finishes it, unless that would scar the leader or the result was undone.
        only_the_leader = all(part.roll_id for part, _ in parts)
        if only_the_leader:
            is_for_me = answers_for(viewer, group.leader)
        yield Waiting(
            group,
            is_for_me=is_for_me,
            can_answer=group.leader.is_open_to(viewer),
            parts=parts,
            needs_consent=only_the_leader,
        )


@read_once
def open_proposals(viewer: Member) -> list[Proposal]:
    if Proposal not in _kinds_that_wait(viewer):
        return []
    rows = _open_rows(viewer, Proposal).select_related("princess__kingdom")
    return list(rows.prefetch_related("remarks__author"))


def _proposals(viewer: Member) -> Iterator[Waiting]:
    for proposal in open_proposals(viewer):
        # It waits for a GM until its terms are set, and then for whoever rolls.
        is_for_me = answers_for(viewer, proposal.princess) if proposal.is_set else viewer.is_gm
        can_answer = proposal.princess.is_open_to(viewer)
        yield Waiting(proposal, is_for_me=is_for_me, can_answer=can_answer, can_withdraw=can_answer)


def _scarred_giver(viewer: Member, aid: Aid) -> Princess | None:
    """The giver of an Assist that would give her a heart scar, if her player has not agreed to that."""
    giver = aid.giver
    if giver is None or aid.accepts_scar:
        return None
    # Saves reading the campaign again for her sheet.
    giver.campaign = viewer.campaign
    sheet = sheet_of(giver)
    price = assist_cost(sheet, sheet.modifiers.concerning(aid.princess.ref))
    return giver if sheet.would_scar(price.total) else None


def _aids(viewer: Member) -> Iterator[Waiting]:
    for aid in visible(viewer, Aid).select_related("princess", "author", "subject", "giver__kingdom"):
        giver = _scarred_giver(viewer, aid)
        answerer = giver or aid.princess
        is_a_question = giver is not None or aid.kind == Aid.Kind.BARGAIN
        yield Waiting(
            aid,
            is_for_me=is_a_question and answers_for(viewer, answerer),
            can_answer=answerer.is_open_to(viewer),
            can_withdraw=aid.may_be_withdrawn_by(viewer),
            needs_consent=giver is not None,
        )


def waiting(viewer: Member) -> list[Waiting]:
    """What waits for the viewer comes first."""
    readers = {Consequence: _consequences, GroupAction: _group_actions, Proposal: _proposals, Aid: _aids}
    found: list[Waiting] = []
    for kind, read in readers.items():
        if kind in _kinds_that_wait(viewer):
            found += read(viewer)
    return sorted(found, key=lambda each: not each.is_for_me)
