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
    phase = "stage" if _opens_with_a_stage(kingdom, number) else "play"
    return Sitting(kingdom=kingdom, game_session=number, phase=phase)


def _opens_with_a_stage(kingdom: Kingdom, number: int) -> bool:
    if not kingdom.chaos + kingdom.wild:
        return False
    affair = current_affair(kingdom)
    if affair is None:
        return True
    if affair.game_session == number:
        return False
    if affair.step == "done":
        return True
    # They picked up where they left off, so Chaos that they have raised since brings no Stage.
    last = kingdom.sittings.filter(game_session=number - 1).first()
    stats = last.closing.get("stats") if last else None
    return not stats or stats.get("chaos", 0) + stats.get("wild", 0) > 0


def owes_stage(session: Sitting) -> bool:
    return session.stage_owed and not session.stage_applied and not session.stage_waived


def current_affair(kingdom: Kingdom) -> Affair | None:
    return kingdom.affairs.exclude(step="prepared").order_by("number", "pk").last()
