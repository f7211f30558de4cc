"""What a game session's checklists count: its marks, and its affairs as they are now."""

from collections import Counter

from kingdoms.models import Kingdom
from play.models import Affair, Mark, Scene
from play.progress.queries.evening import marks
from princesses.models import Princess

WILDS_MARK = "wilds"


def _signs_of(affair: Affair) -> list[str]:
    tier = affair.threat_tier
    is_wild = affair.wilds != "none"
    signs = {
        WILDS_MARK: is_wild,
        "threat": tier is not None and affair.succeeded,
        "higher-tier": tier is not None and tier > affair.ended_at_tier,
        "treasure": affair.treasure_found > 0,
        "find": affair.treasure_found > 0 and is_wild,
        "party": affair.approach == "approach/social",
    }
    return [name for name, is_so in signs.items() if is_so]


def kingdom_signs(kingdom: Kingdom) -> Counter[str]:
    """A count can be below 0, where the GM's correction has outlasted what it corrected."""
    number = kingdom.campaign.game_session
    ended = list(kingdom.affairs.filter(ended_in=number))
    signs = marks(kingdom)
    for affair in ended:
        signs.update(_signs_of(affair))
    # Once an affair has ended, what the GM says of its time in the wilds replaces what its scenes said.
    signs[WILDS_MARK] -= Mark.objects.filter(
        kingdom=kingdom, game_session=number, name=WILDS_MARK, detail__in=[each.ref for each in ended]
    ).count()
    return signs


def is_in_the_wilds(kingdom: Kingdom) -> bool:
    return Scene.objects.filter(kingdom=kingdom, in_the_wilds=True).exists()


def princess_signs(princess: Princess) -> Counter[str]:
    signs = marks(princess.kingdom, princess=princess)
    # An aftermath that her own kingdom was given is the same affair over again.
    signs["threat"] += princess.outings.filter(
        affair__ended_in=princess.campaign.game_session,
        affair__threat_tier__isnull=False,
        affair__shared_from=None,
    ).count()
    return signs
