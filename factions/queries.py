from dataclasses import dataclass
from functools import cached_property

from campaigns.access import visible
from campaigns.models import Clock, Member
from campaigns.queries import ShownClock, show_clock, table_clocks
from catalogue.queries import book_of
from catalogue.rules.entries import Rule
from factions.models import Faction, Measure, Relation, Stance
from factions.rules import ALLIED, WAR
from kingdoms.models import Kingdom


def relations(kingdom: Kingdom) -> list[Relation]:
    return list(kingdom.relations.select_related("faction__realm", "faction__person", "clock"))


def dealings(kingdom: Kingdom) -> list[Relation]:
    """Its relations with those who can be talked to."""
    return [relation for relation in relations(kingdom) if not relation.is_with_monsters]


def with_monsters(kingdom: Kingdom) -> Relation | None:
    return kingdom.relations.filter(faction__kind=Faction.Kind.MONSTERS).first()


def enemies(kingdom: Kingdom) -> list[str]:
    """The names of the groups that it is at war with."""
    wars = kingdom.relations.filter(level=WAR).select_related("faction__realm", "faction__person")
    return [str(relation) for relation in wars]


def count_allies(kingdom: Kingdom) -> int:
    return kingdom.relations.filter(level=ALLIED).count()


def known_factions(viewer: Member) -> list[Faction]:
    factions = visible(viewer, Faction).exclude(kind=Faction.Kind.MONSTERS)
    return list(factions.select_related("realm", "person"))


def big_picture(viewer: Member) -> list[tuple[ShownClock, list[Stance]]]:
    """Each big picture clock, with where the factions stand on it."""
    clocks = list(table_clocks(viewer).filter(kind=Clock.Kind.BIG_PICTURE))
    stances: dict[int, list[Stance]] = {clock.pk: [] for clock in clocks}
    for stance in (
        visible(viewer, Stance).filter(clock__in=clocks).select_related("faction__realm", "faction__person")
    ):
        stances[stance.clock_id].append(stance)
    return [(show_clock(viewer, clock), stances[clock.pk]) for clock in clocks]


@dataclass(frozen=True)
class ShownMeasure:
    measure: Measure
    entry: Rule
    clock: ShownClock | None


def measures(viewer: Member, kingdom: Kingdom) -> list[ShownMeasure]:
    book = book_of(viewer.campaign)
    rows = (
        visible(viewer, Measure)
        .filter(asset__kingdom=kingdom)
        .select_related("asset", "faction__realm", "faction__person", "clock")
    )
    shown = []
    for measure in rows:
        clock = None
        if measure.clock and viewer.sees(measure.clock.audience):
            clock = show_clock(viewer, measure.clock)
        shown.append(ShownMeasure(measure, book[measure.asset.rule], clock))
    return shown


@dataclass
class Board:
    """What the Factions page shows of one kingdom."""

    viewer: Member
    kingdom: Kingdom

    @cached_property
    def relations(self) -> list[Relation]:
        return relations(self.kingdom)

    @cached_property
    def big_picture(self) -> list[tuple[ShownClock, list[Stance]]]:
        return big_picture(self.viewer)

    @cached_property
    def measures(self) -> list[ShownMeasure]:
        return measures(self.viewer, self.kingdom)
