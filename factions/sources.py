"""What links and search know of in this app."""

from campaigns.registry import ListSource, ModelSource, path_to
from campaigns.rules.markup import without_marks
from factions.models import Faction, Relation

SOURCES: list[ModelSource | ListSource] = [
    ModelSource(
        model=Faction,
        heading="Factions",
        label="faction",
        rank=40,
        url=Faction.get_absolute_url,
        fields=("notes",),
        tidy=without_marks,
        related=("realm", "person"),
    ),
    ModelSource(
        model=Relation,
        heading="Factions",
        rank=41,
        name=lambda row: f"Reputation: {row.reputation}",
        url=lambda row: path_to(row, "kingdom_factions", row.kingdom.ref, anchor=f"relation-{row.ref}"),
        related=("kingdom",),
        only={"reputation__gt": ""},
    ),
]
