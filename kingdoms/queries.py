from dataclasses import dataclass
from functools import cache

from django.http import Http404

from campaigns import registry
from campaigns.access import visible
from campaigns.models import Member
from campaigns.rules.sums import Sum
from catalogue.queries import book_of
from catalogue.rules.modifiers import Held, Modifiers
from kingdoms.models import Kingdom
from kingdoms.rules import stats


def kingdoms(viewer: Member) -> list[Kingdom]:
    return list(visible(viewer, Kingdom).prefetch_related("assets"))


def choose_kingdom(viewer: Member, ref: str = "") -> tuple[list[Kingdom], Kingdom | None]:
    """All of them, and the one named: by default the home of the viewer's princess, or else the first."""
    found = kingdoms(viewer)
    if not ref and len(found) > 1:
        ref = registry.facts["home_kingdom"](viewer) or ""
    if not ref:
        return found, next(iter(found), None)
    for kingdom in found:
        if kingdom.ref == ref:
            return found, kingdom
    raise Http404


def kingdom_modifiers(kingdom: Kingdom) -> Modifiers:
    book = book_of(kingdom.campaign)
    held = (Held(book[kingdom.focus]), *(Held(book[a.rule], a.choice) for a in kingdom.assets.all()))

    @cache
    def count(name: str) -> int:
        return registry.facts[name](kingdom) if name in registry.facts else 0

    return Modifiers(held, count)


@dataclass(frozen=True)
class ShownStat:
    stat: stats.Stat
    value: int
    cap: int | None = None
    why: Sum | None = None
    note: str = ""


def shown_stats(kingdom: Kingdom) -> dict[str, ShownStat]:
    treasure_cap = stats.treasure_cap(kingdom_modifiers(kingdom))
    caps = {
        "treasure": treasure_cap.total,
        "standing": stats.STANDING_CAP,
        "chaos": stats.CHAOS_TRACK,
        "xp": stats.XP_TRACK,
    }
    notes = {
        "shield": stats.shield_state(kingdom.shield, kingdom.land),
        "wild": "dangerous" if kingdom.wild >= stats.DANGEROUS_WILD else "",
    }
    return {
        name: ShownStat(
            stat,
            getattr(kingdom, name),
            caps.get(name),
            treasure_cap if name == "treasure" else None,
            notes.get(name, ""),
        )
        for name, stat in stats.STATS.items()
    }
