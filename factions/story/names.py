"""Most lines of the chronicle name a faction only in their text, by whatever it was called that day."""

from functools import reduce
from operator import or_

from django.db.models import Q, QuerySet

from campaigns.access import visible
from campaigns.models import CampaignRow, Entry, FormerName, Member
from campaigns.rules.text import fold
from campaigns.search_items import key_of
from factions.models import Faction


def names_of(viewer: Member, *rows: CampaignRow) -> set[str]:
    """What they are called, and each former name that the viewer was allowed to see."""
    former = visible(viewer, FormerName).filter(key__in=[key_of(row) for row in rows])
    return {*map(str, rows), *former.values_list("name", flat=True)}


def faction_names(viewer: Member, faction: Faction) -> set[str]:
    rows = [row for row in (faction, faction.realm, faction.person) if row]
    return {faction.name, *names_of(viewer, *rows)}


def entries_naming(viewer: Member, names: set[str]) -> QuerySet[Entry]:
    """Moves that still stand. The match may be in a secret line, so check the lines that the viewer sees."""
    has_a_name = reduce(or_, (Q(folded__contains=fold(name)) for name in names))
    return visible(viewer, Entry).filter(has_a_name, undone=False).exclude(kind=Entry.UNDO)
