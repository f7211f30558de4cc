"""Who may see what a pin points at. It agrees with `LinkDirectory`, and reads only the one row."""

from campaigns import registry
from campaigns.access import onlooker, visible
from campaigns.models import Campaign, Member, Role
from campaigns.registry import ModelSource
from campaigns.rules import audience
from campaigns.search_items import is_on, items_of


def can_see(viewer: Member, key: str) -> bool:
    """Nobody can see what has been removed."""
    model, _, ref = key.partition("/")
    sources = [source for source in registry.sources if source.label and is_on(viewer, source)]
    for source in sources:
        if isinstance(source, ModelSource) and source.model._meta.label_lower == model:
            return visible(viewer, source.model).filter(**source.only).filter(ref=ref).exists()
    lists = (source for source in sources if not isinstance(source, ModelSource))
    return any(item.key == key for source in lists for item in items_of(viewer, source))


def audience_of(campaign: Campaign, key: str) -> str:
    if can_see(onlooker(campaign), key):
        return audience.EVERYONE
    others = campaign.member_set.filter(removed_at=None).exclude(role=Role.GM)
    return audience.only(*(member.ref for member in others if can_see(member, key)))
