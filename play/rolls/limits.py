"""The limits of a scene that must hold after an undo too."""

from collections import Counter

from campaigns.models import Campaign
from campaigns.registry import Limit
from play.models import Aid, Proposal


def _open_proposals(campaign: Campaign) -> dict[str, int]:
    rows = Proposal.objects.filter(campaign=campaign, is_open=True).select_related("princess")
    counts = Counter(row.princess for row in rows)
    return {
        f"{princess.name} has one roll waiting at a time.": count - 1 for princess, count in counts.items()
    }


def _waiting_aids(campaign: Campaign) -> dict[str, int]:
    rows = Aid.objects.filter(campaign=campaign).exclude(kind=Aid.Kind.BARGAIN)
    counts = Counter(
        (aid.subject or aid.princess, aid.get_kind_display())
        for aid in rows.select_related("princess", "subject")
    )
    return {
        f"The next roll of {helped.name} takes one {kind}.": count - 1
        for (helped, kind), count in counts.items()
    }


LIMITS = [
    Limit(models=[Proposal], breaches=_open_proposals),
    Limit(models=[Aid], breaches=_waiting_aids),
]
