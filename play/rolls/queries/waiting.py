"""What waits for an answer."""

from dataclasses import dataclass, field

from django.db.models import Prefetch

from campaigns.access import visible
from campaigns.models import Member
from campaigns.reads import read_once
from catalogue.rules.targets import Target
from play.models import Aid, Consequence, GroupAction, GroupPart, Proposal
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
    shield_caster: Princess | None = None

    @property
    def template(self) -> str:
        return f"play/rolls/waiting/{self.row._meta.model_name}.html"


def answers_for(viewer: Member, princess: Princess) -> bool:
    """A GM answers for any princess, but only one that nobody else holds waits for her."""
    return princess.holder_id == viewer.pk or (viewer.is_gm and princess.holder_id is None)


def harm_instead(consequence: Consequence) -> int:
    """The Harm that she can take in place of a resistance roll, if any."""
    roll = consequence.roll
    if roll is None or roll.princess_id != consequence.princess_id or not consequence.can_be_resisted:
        return 0
    return sheet_of(consequence.princess).modifiers.as_rolled(roll.tags).sum(Target.RESIST_WITH_HARM).total


@read_once
def _first_princess(viewer: Member) -> Princess | None:
    return viewer.princesses.filter(retirement="").first()


def shield_caster(viewer: Member, consequence: Consequence) -> Princess | None:
    """Who would cast Shield against it, if this viewer taps the button."""
    if consequence.kind != "harm" or consequence.is_shielded or not viewer.plays:
        return None
    if consequence.princess.is_open_to(viewer):
        return consequence.princess
    return _first_princess(viewer)


def waiting(viewer: Member) -> list[Waiting]:
    """What waits for the viewer comes first."""
    found = []
    consequences = visible(viewer, Consequence).select_related("princess__kingdom", "protected", "roll")
    for faced in consequences.prefetch_related("princess__traits", "princess__harms"):
        faced.princess.campaign = viewer.campaign
        is_open = faced.princess.is_open_to(viewer)
        found.append(
            Waiting(
                faced,
                answers_for(viewer, faced.princess),
                is_open,
                viewer.is_gm,
                is_open and harm_instead(faced),
                shield_caster=shield_caster(viewer, faced),
            )
        )
    parts = Prefetch("parts", GroupPart.objects.select_related("princess", "roll"))
    for group in (
        visible(viewer, GroupAction).filter(is_open=True).select_related("leader").prefetch_related(parts)
    ):
        shown = [(part, not part.roll_id and part.princess.is_open_to(viewer)) for part in group.parts.all()]
        is_mine = any(can_roll and answers_for(viewer, part.princess) for part, can_roll in shown)
        found.append(Waiting(group, is_mine, group.leader.is_open_to(viewer), parts=shown))
    for asked in (
        visible(viewer, Proposal)
        .filter(is_open=True)
        .select_related("princess")
        .prefetch_related("remarks__author")
    ):
        is_open = asked.princess.is_open_to(viewer)
        found.append(
            Waiting(
                asked, answers_for(viewer, asked.princess) if asked.is_set else viewer.is_gm, is_open, is_open
            )
        )
    for aid in visible(viewer, Aid).select_related("princess", "author", "subject"):
        is_open = aid.princess.is_open_to(viewer)
        is_mine = aid.kind == Aid.Kind.BARGAIN and answers_for(viewer, aid.princess)
        found.append(Waiting(aid, is_mine, is_open, is_open or (viewer.plays and aid.author_id == viewer.pk)))
    return sorted(found, key=lambda each: not each.is_for_me)
