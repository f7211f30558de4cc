"""The current affair, and what each of its steps proposes."""

from campaigns.access import visible
from campaigns.models import Member
from campaigns.rules.audience import EVERYONE
from play.models import Affair, Prop


def props_of(viewer: Member, affair: Affair) -> list[Prop]:
    return list(visible(viewer, Prop).filter(affair=affair))


def worst_threat(affair: Affair) -> int | None:
    return max(
        affair.props.filter(kind=Prop.Kind.THREAT, audience=EVERYONE).values_list("tier", flat=True),
        default=None,
    )
