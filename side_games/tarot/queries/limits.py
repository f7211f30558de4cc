"""The limits that this game's moves enforce, and so an undo must keep."""

from collections import Counter

from campaigns.models import Campaign
from campaigns.registry import Limit
from side_games.limits import repeats
from side_games.tarot.models import Challenge, Deathblow, Participant, Petition
from side_games.tarot.rules.challenges import OPEN


def _extra_requests(campaign: Campaign) -> dict[str, int]:
    petitions = Petition.objects.filter(campaign=campaign).select_related("participant__princess")
    made = Counter((each.participant, each.game_session) for each in petitions)
    return {
        f"{who} has one downtime request in game session {session}.": count - 1
        for (who, session), count in made.items()
    }


def _extra_contests(campaign: Campaign) -> dict[str, int]:
    contests = Challenge.objects.filter(campaign=campaign, result=OPEN, second__isnull=False)
    pairs = map(frozenset, contests.values_list("first", "second"))
    return {"Two rivals have one contest at a time.": repeats(pairs)}


def _groundless_deathblows(campaign: Campaign) -> dict[str, int]:
    blows = Deathblow.objects.filter(campaign=campaign).select_related("target__princess")
    return {
        f"A deathblow can hang over {blow.target} only while she lies incapacitated at the party.": 1
        for blow in blows
        if not (blow.target.is_incapacitated and blow.target.is_present)
    }


LIMITS = [
    Limit(models=[Petition], breaches=_extra_requests),
    Limit(models=[Challenge], breaches=_extra_contests),
    Limit(models=[Deathblow, Participant], breaches=_groundless_deathblows),
]
