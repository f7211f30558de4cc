"""What search and `[[links]]` can find: the registry's sources, as one viewer may read them."""

from collections.abc import Iterable
from functools import partial

from campaigns import registry
from campaigns.access import visible
from campaigns.models import CampaignRow, Member
from campaigns.registry import ListSource, ModelSource, SearchItem
from campaigns.rules.audience import EVERYONE


def key_of(row: CampaignRow) -> str:
    return f"{row._meta.label_lower}/{row.ref}"


def ranked_sources() -> list[ModelSource | ListSource]:
    return sorted(registry.sources, key=lambda source: source.rank)


def is_on(viewer: Member, source: ModelSource | ListSource) -> bool:
    """A side game's sources count only while it is played."""
    return not source.game or source.game in viewer.campaign.side_games


def items_of(
    viewer: Member, source: ModelSource | ListSource, names_only: bool = False
) -> Iterable[SearchItem]:
    """Rows come newest first. One that its source gives no name is left out."""
    if not is_on(viewer, source):
        return []
    if isinstance(source, ListSource):
        return source.items(viewer)
    rows = visible(viewer, source.model).filter(**source.only).order_by("-pk")
    if source.related:
        rows = rows.select_related(*source.related)
    if names_only:
        rows = rows.defer(*source.fields)
    items = [
        SearchItem(
            key=key_of(row),
            name=source.name(row),
            url=partial(source.url, row),
            text=partial(_readable, viewer, source, row),
            also=source.also(row),
            is_secret=row.audience_for(["name"]) != EVERYONE,
        )
        for row in rows
    ]
    return [item for item in items if item.name]


def _readable(viewer: Member, source: ModelSource, row: CampaignRow) -> str:
    values = (getattr(row, name) for name in source.fields if viewer.sees(row.audience_for([name])))
    return " · ".join(source.tidy(value) for value in values if value)
