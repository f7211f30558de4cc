"""Where a kingdom stands in this game session."""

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
    session = kingdom.sittings.filter(game_session=number).first()
    if session:
        return session
    affair = current_affair(kingdom)
    has_begun_an_affair = affair is not None and affair.game_session == number
    has_stage_dice = kingdom.chaos + kingdom.wild > 0
    phase = "stage" if has_stage_dice and not has_begun_an_affair else "play"
    return Sitting(kingdom=kingdom, game_session=number, phase=phase)


def current_affair(kingdom: Kingdom) -> Affair | None:
    return kingdom.affairs.exclude(step="prepared").order_by("number", "pk").last()
