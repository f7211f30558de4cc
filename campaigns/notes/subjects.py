"""Which rows have a GM-only part, and how search finds those parts."""

from collections import defaultdict
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from campaigns.engine.move import Move
from campaigns.models import Campaign, CampaignRow, GmPart
from campaigns.reads import read_once
from campaigns.registry import ModelSource
from campaigns.rules.markup import without_marks
from campaigns.search_items import key_of

Save = Callable[[Move, Any, str], object]


@dataclass(frozen=True)
class SubjectKind:
    model: type[CampaignRow]
    field: str
    """The public text, to which a revealed paragraph is added."""
    save: Save | None
    """(move, row, the whole new text), where saving it takes more than setting the field."""


KINDS: dict[str, SubjectKind] = {}
"""By the model's name, which stands in URLs."""


def register(model: type[CampaignRow], field: str, save: Save | None = None) -> None:
    """Its rows need a `get_absolute_url`."""
    KINDS[name_of_kind(model)] = SubjectKind(model, field, save)


def name_of_kind(row: CampaignRow | type[CampaignRow]) -> str:
    return str(row._meta.model_name)


@read_once
def _subjects(campaign: Campaign) -> dict[str, Any]:
    """The rows that have a part, by key. A part outlasts a row that may yet be brought back."""
    refs = defaultdict(list)
    for key in GmPart.objects.filter(campaign=campaign).values_list("key", flat=True):
        label, _, ref = key.partition("/")
        refs[label].append(ref)
    found = {}
    for kind in KINDS.values():
        rows = kind.model._default_manager.filter(
            campaign=campaign, ref__in=refs[kind.model._meta.label_lower]
        )
        for row in rows.defer(kind.field):
            row.campaign = campaign
            found[key_of(row)] = row
    return found


def _name(part: GmPart) -> str:
    subject = _subjects(part.campaign).get(part.key)
    return f"{subject}: GM-only part" if subject else ""


GM_PARTS = ModelSource(
    model=GmPart,
    heading="GM-only parts",
    rank=43,
    name=_name,
    url=lambda part: _subjects(part.campaign)[part.key].get_absolute_url(),
    fields=("text",),
    tidy=without_marks,
)
