from factions.models import Relation
from factions.rules import ALLIED, WAR
from kingdoms.models import Kingdom


def relations(kingdom: Kingdom) -> list[Relation]:
    return list(kingdom.relations.select_related("faction", "clock"))


def enemies(kingdom: Kingdom) -> list[str]:
    """The names of the groups that it is at war with."""
    return list(kingdom.relations.filter(level=WAR).values_list("faction__name", flat=True))


def count_allies(kingdom: Kingdom) -> int:
    return kingdom.relations.filter(level=ALLIED).count()
