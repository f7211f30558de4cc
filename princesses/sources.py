"""What links and search know of in this app."""

from collections.abc import Callable
from typing import Any

from campaigns.registry import ListSource, ModelSource, path_to
from campaigns.rules.markup import without_marks
from catalogue.queries import book_of
from princesses.models import Belief, Harm, Hold, Item, Princess, PrincessRow, PrivateNote, Trait


def _sheet_part(
    model: type[PrincessRow], describe: Callable[[Any], str], *fields: str, **only: Any
) -> ModelSource:
    return ModelSource(
        model=model,
        heading="Princesses",
        rank=21,
        name=lambda row: f"{row.princess.name}: {describe(row)}",
        url=lambda row: path_to(row, "princess", row.princess.ref),
        fields=fields,
        tidy=without_marks,
        related=("princess",),
        only=only,
    )


SOURCES: list[ModelSource | ListSource] = [
    ModelSource(
        model=Princess,
        heading="Princesses",
        label="princess",
        rank=20,
        url=Princess.get_absolute_url,
        fields=("specialty", "weapon", "indulgence", "notes"),
        tidy=without_marks,
    ),
    _sheet_part(PrivateNote, lambda row: "private notes", "text", text__gt=""),
    _sheet_part(Belief, lambda row: "shattered belief" if row.is_shattered else "belief", "text"),
    _sheet_part(Trait, lambda row: book_of(row.campaign)[row.rule].name, "name"),
    _sheet_part(Item, str),
    _sheet_part(Hold, str),
    _sheet_part(Harm, lambda row: f"level {row.level} Harm", "text"),
]
