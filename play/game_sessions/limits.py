"""The limits of an evening's steps that must hold after an undo too."""

from collections import Counter

from django.db.models import Count, QuerySet

from campaigns.models import Campaign
from campaigns.registry import Limit
from play.free_time.queries.budgets import party_budgets
from play.models import Affair, Discussion, FreeTimeLine, Mark
from play.progress.queries.subjects import SUBJECTS_ACTED, SUBJECTS_NURSED

# By the name of the mark that each leaves.
_ONCE_A_GAME_SESSION = {
    "reviewed": "A princess marks her XP once in a game session.",
    "complications": "What comes with Complications comes once in a game session.",
    "support": "A faction is asked for money once in a game session.",
    SUBJECTS_ACTED: "A subject group has one action in a Free Time.",
    SUBJECTS_NURSED: "A subject group is nursed once in a Free Time.",
}
# By the kind of the line that each adds to her budget.
_ONCE_A_FREE_TIME = {
    "absent": "A princess gets one action for missing an affair.",
    "gift": "A princess is given one extra action in a Free Time.",
    "sits-out": "A princess wins back one action by missing the next affair.",
}


def _beyond_one(rows: QuerySet, *alike: str) -> Counter[str]:
    """How many rows repeat another in these fields, by the value of the first field."""
    repeats: Counter[str] = Counter()
    for group in rows.order_by().values(*alike).annotate(count=Count("pk")).filter(count__gt=1):
        repeats[group[alike[0]]] += group["count"] - 1
    return repeats


def _affairs_under_way(campaign: Campaign) -> dict[str, int]:
    rows = Affair.objects.filter(campaign=campaign, number__gt=0, free_time_closed=False)
    repeats = _beyond_one(rows, "kingdom__name", "kingdom")
    return {f"{name} has one affair at a time.": count for name, count in repeats.items()}


def _shared_aftermaths(campaign: Campaign) -> dict[str, int]:
    rows = Affair.objects.filter(campaign=campaign).exclude(shared_from=None)
    repeats = _beyond_one(rows, "kingdom__name", "kingdom", "shared_from")
    return {f"{name} has one aftermath of an affair.": count for name, count in repeats.items()}


def _open_discussions(campaign: Campaign) -> dict[str, int]:
    rows = Discussion.objects.filter(campaign=campaign, is_open=True)
    repeats = _beyond_one(rows, "kingdom__name", "kingdom")
    return {f"{name} has one discussion at a time.": count for name, count in repeats.items()}


def _repeated_marks(campaign: Campaign) -> dict[str, int]:
    rows = Mark.objects.filter(
        campaign=campaign, game_session=campaign.game_session, name__in=_ONCE_A_GAME_SESSION
    )
    repeats = _beyond_one(rows, "name", "kingdom", "princess", "detail")
    return {_ONCE_A_GAME_SESSION[name]: count for name, count in repeats.items()}


def _free_time_budgets(campaign: Campaign) -> dict[str, int]:
    lines = FreeTimeLine.objects.filter(campaign=campaign, kind__in=_ONCE_A_FREE_TIME)
    repeats = _beyond_one(lines, "kind", "affair", "princess")
    breaches = {_ONCE_A_FREE_TIME[kind]: count for kind, count in repeats.items()}
    for kingdom in campaign.kingdom_set.all():
        for budget in party_budgets(kingdom):
            limit = f"{budget.princess.name} would have spent more Free Time actions than she has."
            breaches[limit] = budget.overspent + max(0, -budget.gift.total)
    return breaches


LIMITS = [
    Limit(models=[Affair], breaches=_affairs_under_way),
    Limit(models=[Affair], breaches=_shared_aftermaths),
    Limit(models=[Discussion], breaches=_open_discussions),
    Limit(models=[Mark], breaches=_repeated_marks),
    Limit(models=[FreeTimeLine], breaches=_free_time_budgets),
]
