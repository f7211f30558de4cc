from collections import Counter

from kingdoms.models import Kingdom
from play.models import Affair, Mark, Sitting


def marks(kingdom: Kingdom, **only: object) -> Counter[str]:
    """This game session's totals by name, of the kingdom itself unless a princess is given."""
    rows = Mark.objects.filter(
        kingdom=kingdom, game_session=kingdom.campaign.game_session, **{"princess": None, **only}
    )
    totals: Counter[str] = Counter()
    for name, amount in rows.values_list("name", "amount"):
        totals[name] += amount
    return totals


def game_session_of(kingdom: Kingdom) -> Sitting:
    """An unsaved one, until something happens in it. With no dice to roll, it has no Stage."""
    number = kingdom.campaign.game_session
    if session := kingdom.sittings.filter(game_session=number).first():
        return session
    affair = current_affair(kingdom)
    is_under_way = (affair is not None and affair.game_session == number) or not kingdom.chaos + kingdom.wild
    return Sitting(kingdom=kingdom, game_session=number, phase="play" if is_under_way else "stage")


def current_affair(kingdom: Kingdom) -> Affair | None:
    return kingdom.affairs.exclude(step="prepared").order_by("number", "pk").last()
