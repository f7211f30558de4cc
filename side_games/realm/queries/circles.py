"""A realm's circle is the audience of its secrets: the players who run it, and the GMs."""

from campaigns.models import Campaign, Member, Role
from campaigns.rules import audience
from princesses.models import Princess
from side_games.realm.models import Realm


def circles(campaign: Campaign) -> dict[int, str]:
    """By each realm's key: its claimant, or else the players of its kingdom's princesses."""
    players = Member.objects.filter(campaign=campaign, role=Role.PLAYER, removed_at=None)
    player_refs = dict(players.values_list("pk", "ref"))
    princesses = Princess.objects.filter(campaign=campaign, is_npc=False, retirement="")
    holders = princesses.values_list("kingdom", "holder")
    realms = Realm.objects.filter(campaign=campaign)
    found = {}
    for pk, kingdom, claimant in realms.values_list("pk", "kingdom", "claimant"):
        members = [claimant] if claimant else [holder for home, holder in holders if home == kingdom]
        found[pk] = audience.only(*(player_refs[each] for each in members if each in player_refs))
    return found
