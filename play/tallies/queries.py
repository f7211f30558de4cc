from collections import Counter

from kingdoms.models import Kingdom
from play.models import Mark


def marks(kingdom: Kingdom, **only: object) -> Counter[str]:
    """This game session's totals by name, of the kingdom itself unless a princess is given."""
    rows = Mark.objects.filter(
        kingdom=kingdom, game_session=kingdom.campaign.game_session, **{"princess": None, **only}
    )
    totals: Counter[str] = Counter()
    for name, amount in rows.values_list("name", "amount"):
        totals[name] += amount
    return totals
