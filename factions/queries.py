from dataclasses import dataclass

from django.db.models import QuerySet

from campaigns.access import visible
from campaigns.models import Clock, JournalEntry, Member
from campaigns.queries import ShownClock, clocks_on_the_table, show_clock, table_clocks
from campaigns.rules.text import fold_name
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


def factions(viewer: Member) -> QuerySet[Faction]:
    """Each has a page."""
    return visible(viewer, Faction).select_related("realm", "person")


def members_of(viewer: Member, faction: Faction) -> list[JournalEntry]:
    people = visible(viewer, JournalEntry).filter(kind=JournalEntry.Kind.PERSON, faction=faction.ref)
    return sorted(people.defer("text", "links"), key=lambda person: fold_name(person.name))


def known_factions(viewer: Member) -> list[Faction]:
    return list(factions(viewer).exclude(kind=Faction.Kind.MONSTERS))


def big_picture(viewer: Member) -> list[tuple[ShownClock, list[Stance]]]:
    """Each big picture clock, with where the factions stand on it."""
    clocks = list(table_clocks(viewer).filter(kind=Clock.Kind.BIG_PICTURE))
    stances: dict[int, list[Stance]] = {clock.pk: [] for clock in clocks}
    for stance in (
        visible(viewer, Stance).filter(clock__in=clocks).select_related("faction__realm", "faction__person")
    ):
        stances[stance.clock_id].append(stance)
    return [(show_clock(viewer, clock), stances[clock.pk]) for clock in clocks]


def stances_of(viewer: Member, faction: Faction) -> list[tuple[ShownClock, Stance]]:
    """Where it stands on each clock that is still on the table."""
    stances = visible(viewer, Stance).filter(faction=faction, clock__put_away=False).select_related("clock")
    return [(show_clock(viewer, stance.clock), stance) for stance in stances]


def full_clocks(viewer: Member) -> list[ShownClock]:
    """The big picture clocks that have filled, and wait for a GM to put them away."""
    if not viewer.is_gm:
        return []
    clocks = [clock for clock in clocks_on_the_table(viewer) if clock.kind == Clock.Kind.BIG_PICTURE]
    return [show_clock(viewer, clock) for clock in clocks if clock.filled == clock.segments]


@dataclass(frozen=True)
class ShownMeasure:
    measure: Measure
    entry: Rule
    clock: ShownClock | None


def measures(viewer: Member, kingdom: Kingdom) -> list[ShownMeasure]:
    return _show_measures(viewer, visible(viewer, Measure).filter(asset__kingdom=kingdom))


def measures_by(viewer: Member, faction: Faction) -> list[ShownMeasure]:
    """In every kingdom."""
    rows = visible(viewer, Measure).filter(faction=faction).select_related("asset__kingdom")
    return _show_measures(viewer, rows)


def _show_measures(viewer: Member, rows: QuerySet[Measure]) -> list[ShownMeasure]:
    book = book_of(viewer.campaign)
    rows = rows.select_related("asset", "faction__realm", "faction__person", "clock")
    shown = []
    for measure in rows:
        clock = None
        if measure.clock and viewer.sees(measure.clock.audience):
            clock = show_clock(viewer, measure.clock)
        shown.append(ShownMeasure(measure, book[measure.asset.rule], clock))
    return shown
