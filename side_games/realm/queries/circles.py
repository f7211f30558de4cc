"""Who runs a realm, and so knows its secrets."""

from django.db.models import Q

from campaigns.models import Campaign, Member, Role
from campaigns.rules import audience
from princesses.models import Princess
from side_games.realm.models import Realm


def circles(campaign: Campaign) -> dict[int, str]:
    """Each realm's audience: its claimant, or else the players of its kingdom's princesses."""
    players = Member.objects.filter(campaign=campaign, role=Role.PLAYER, removed_at=None)
    refs = dict(players.values_list("pk", "ref"))
    held = Princess.objects.filter(Q(is_npc=False), campaign=campaign, retirement="").values_list(
        "kingdom", "holder"
    )
    found = {}
    for pk, kingdom, claimant in Realm.objects.filter(campaign=campaign).values_list(
        "pk", "kingdom", "claimant"
    ):
        members = [claimant] if claimant else [holder for home, holder in held if home == kingdom]
        found[pk] = audience.only(*(refs[each] for each in members if each in refs))
    return found
