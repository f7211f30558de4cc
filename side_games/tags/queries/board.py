"""Who and what is in play."""

from collections import defaultdict
from dataclasses import dataclass
from typing import TypeVar

from django.db.models import QuerySet

from campaigns.access import visible
from campaigns.models import Member
from campaigns.rules.audience import EVERYONE
from princesses.models import Princess
from side_games.tags.models import Bearer, Borne, Limit, Status, Tag, Threat

BorneRow = TypeVar("BorneRow", bound=Borne)


def in_play(viewer: Member) -> QuerySet[Bearer]:
    """Secret ones take no part, even for a GM, since every roll is public."""
    return visible(viewer, Bearer).filter(put_away=False, audience=EVERYONE).select_related("princess")


def borne_in_play(viewer: Member, model: type[BorneRow]) -> QuerySet[BorneRow]:
    rows = visible(viewer, model).filter(bearer__put_away=False, bearer__audience=EVERYONE)
    return rows.select_related("bearer__princess")


def heroes_of(viewer: Member) -> list[Bearer]:
    return [each for each in in_play(viewer) if each.is_hero and each.is_open_to(viewer)]


def could_join(viewer: Member) -> list[Princess]:
    joined = in_play(viewer).exclude(princess=None).values("princess")
    waiting = visible(viewer, Princess).filter(retirement="").exclude(pk__in=joined)
    return [each for each in waiting if each.is_open_to(viewer)]


@dataclass(frozen=True)
class ShownLimit:
    row: Limit
    reached: int

    @property
    def is_overcome(self) -> bool:
        return self.reached >= self.row.tier


@dataclass(frozen=True)
class Card:
    bearer: Bearer
    can_act: bool
    """The viewer plays this hero, or is a GM."""
    tags: list[Tag]
    statuses: list[Status]
    limits: list[ShownLimit]
    threats: list[Threat]


def _by_bearer(viewer: Member, model: type[BorneRow]) -> dict[int, list[BorneRow]]:
    found = defaultdict(list)
    for row in visible(viewer, model).filter(bearer__put_away=False):
        found[row.bearer_id].append(row)
    return found


def cards(viewer: Member) -> list[Card]:
    """Those that the viewer can act for come first."""
    tags = _by_bearer(viewer, Tag)
    statuses = _by_bearer(viewer, Status)
    limits = _by_bearer(viewer, Limit)
    threats = _by_bearer(viewer, Threat)
    found = [
        Card(
            bearer,
            can_act=bearer.is_open_to(viewer),
            tags=tags[bearer.pk],
            statuses=statuses[bearer.pk],
            limits=[ShownLimit(limit, limit.reached(statuses[bearer.pk])) for limit in limits[bearer.pk]],
            threats=threats[bearer.pk],
        )
        for bearer in visible(viewer, Bearer).filter(put_away=False).select_related("princess")
    ]
    return sorted(found, key=lambda card: not card.can_act)
