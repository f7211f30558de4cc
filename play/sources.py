"""What links and search know of in this app.

Reflections are left out: the chronicle tells them once they are shown.
"""

from collections.abc import Iterator
from functools import partial

from django.urls import reverse

from campaigns.access import visible
from campaigns.models import Member
from campaigns.registry import ListSource, ModelSource, SearchItem, path_to
from campaigns.rules.markup import without_marks
from play.affairs.queries import affair_url
from play.models import Affair, PlannedScene, Prop, Recap, Report, Secret, Trouble


def _at_the_table(row: Trouble | Report, anchor: str = "") -> str:
    return path_to(row, "kingdom_table", row.kingdom.ref, anchor=anchor)


def _recaps(viewer: Member) -> Iterator[SearchItem]:
    """Every game session has a recap, whether or not anyone has written its account."""
    written = visible(viewer, Recap).values_list("game_session", "title", "account")
    accounts = {number: f"{title}\n\n{account}".strip() for number, title, account in written}
    for number in range(viewer.campaign.game_session, 0, -1):
        url = partial(reverse, "recap", args=[viewer.campaign.slug, number])
        yield SearchItem(
            f"recap/{number}", f"Game session {number}", url, partial(str, accounts.get(number, ""))
        )


SOURCES: list[ModelSource | ListSource] = [
    ModelSource(
        model=Affair,
        heading="Affairs",
        label="affair",
        name_column="name",
        rank=42,
        url=lambda row: affair_url(row, row),
        fields=("detail", "notes"),
        tidy=without_marks,
        related=("kingdom",),
    ),
    ModelSource(
        model=Prop,
        heading="Affairs",
        rank=43,
        name=lambda row: f"{row.kind.capitalize()}: {row.as_now.name}",
        url=lambda row: affair_url(row.affair, row),
        related=("affair__kingdom",),
        only={"clock": None},
    ),
    ModelSource(
        model=PlannedScene,
        heading="Affairs",
        rank=44,
        name=lambda row: f"Scene: {row.name}",
        url=lambda row: path_to(row, "prepare", row.affair.ref, anchor=f"scene-{row.ref}"),
        fields=("notes",),
        tidy=without_marks,
        related=("affair",),
    ),
    ModelSource(
        model=Secret,
        heading="Affairs",
        rank=45,
        name=lambda row: f"A secret of {row.affair.name}",
        url=lambda row: path_to(row, "prepare", row.affair.ref, anchor=f"secret-{row.ref}"),
        fields=("text",),
        related=("affair",),
    ),
    ModelSource(
        model=Trouble,
        heading="Complications and surges",
        rank=46,
        url=lambda row: _at_the_table(row, f"trouble-{row.ref}"),
        fields=("text",),
        related=("kingdom",),
        only={"is_open": True},
    ),
    ModelSource(
        model=Report,
        heading="Reports",
        rank=47,
        url=_at_the_table,
        related=("kingdom",),
        only={"is_submitted": False},
    ),
    ListSource(heading="Recaps", label="recap", rank=60, items=_recaps),
]
