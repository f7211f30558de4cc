"""The limits that this game's moves enforce, and so an undo must keep."""

from campaigns.models import Campaign
from campaigns.registry import Limit
from side_games.facets.models import MOST_FACETS, Combatant, Facet


def _overfull_sheets(campaign: Campaign) -> dict[str, int]:
    combatants = Combatant.objects.filter(campaign=campaign).select_related("princess")
    found = {}
    for who in combatants.prefetch_related("facets"):
        facets = who.facets.all()
        conditions = sum(facet.kind != Facet.FACET for facet in facets)
        found[f"{who} has no slot free for that condition."] = conditions - who.condition_slots
        found[f"{who} has no slot free for that scratch."] = who.scratches - who.scratch_slots
        found[f"{who} can have at most {MOST_FACETS} facets."] = len(facets) - MOST_FACETS
    return {limit: excess for limit, excess in found.items() if excess > 0}


LIMITS = [Limit(models=[Combatant, Facet], breaches=_overfull_sheets)]
