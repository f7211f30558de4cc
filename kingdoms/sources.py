"""What links and search know of in this app."""

from typing import Any

from campaigns.registry import ListSource, ModelSource, path_to
from campaigns.rules.markup import without_marks
from catalogue.queries import book_of
from kingdoms.models import Asset, Kingdom, Project, Subject


def _on_the_sheet(row: Any, anchor: str = "") -> str:
    return path_to(row, "kingdom", row.kingdom.ref, anchor=anchor)


SOURCES: list[ModelSource | ListSource] = [
    ModelSource(
        model=Kingdom,
        heading="Kingdoms",
        label="kingdom",
        rank=30,
        url=Kingdom.get_absolute_url,
        fields=("coterie", "terrain", "castle", "notes"),
        tidy=without_marks,
    ),
    ModelSource(
        model=Asset,
        heading="Kingdoms",
        rank=31,
        url=_on_the_sheet,
        name=lambda row: book_of(row.campaign)[row.rule].name,
        fields=("name", "note"),
        tidy=without_marks,
        related=("kingdom",),
    ),
    ModelSource(
        model=Project,
        heading="Kingdoms",
        rank=32,
        url=_on_the_sheet,
        related=("kingdom",),
        only={"is_open": True},
    ),
    ModelSource(
        model=Subject,
        heading="Subject groups",
        label="subject group",
        rank=35,
        url=lambda row: _on_the_sheet(row, f"subject-{row.ref}"),
        related=("kingdom",),
    ),
]
