"""What an archive carries: every field of every `CampaignRow`, but for those listed here."""

from collections.abc import Iterator
from typing import Any

from django.apps import apps
from django.db import models

from campaigns.fields import WebPField
from campaigns.models import Campaign, CampaignRow

_UNDO = "Undo data holds database ids, and imported entries cannot be undone."
LEFT_OUT = {
    "campaigns.invitation": "Its token lets anyone join.",
    "discord.webhook": "Its token lets anyone post to the channel.",
    "reminders.feed": "Its secret lets anyone read the dates, and it belongs to an account.",
    "play.deletedprincess": "Like undo data, it stays on its site.",
    "kingdoms.deletedkingdom": "Like undo data, it stays on its site.",
    "campaigns.picturefile": "Each row that names one carries its full size, and the rest is made again.",
    "campaigns.journalwords": "It is made again from its journal entry.",
    "api.token": "It belongs to an account.",
    "campaigns.campaign.slug": "Each site gives its own addresses.",
    "campaigns.campaign.rules_stamp": "It only tells caches to reload.",
    "upgrades.notice": "It tells of this site's upgrades.",
    "campaigns.campaign.deleted_at": "A campaign that is imported is wanted.",
    "campaigns.member.user": "Accounts stay on their site.",
    "campaigns.member.removed_at": "Every old member arrives as one who has left.",
    "campaigns.entry.folded": "It is made again from the lines.",
    "campaigns.entry.key": "It only stops a form from being sent twice.",
    "campaigns.entry.lands_on": "It is an address on the old site.",
    "campaigns.entry.undo_schema": _UNDO,
    "campaigns.entry.undo_data": _UNDO,
    "campaigns.entry.relied_on": _UNDO,
    "campaigns.entry.gm_undo_only": _UNDO,
}

Model = type[Any]


def label_of(field: models.Field) -> str:
    return f"{field.model._meta.label_lower}.{field.name}"


def carried_models() -> dict[str, Model]:
    return {
        model._meta.label_lower: model
        for model in apps.get_models()
        if issubclass(model, CampaignRow) and not model._meta.proxy
        if model._meta.label_lower not in LEFT_OUT
    }


def carried_fields(model: Model) -> list[models.Field]:
    return [
        field
        for field in model._meta.concrete_fields
        if not (field.primary_key or field.generated or field.name == "campaign")
        if label_of(field) not in LEFT_OUT
    ]


def picture_fields(model: Model) -> list[WebPField]:
    return [field for field in carried_fields(model) if isinstance(field, WebPField)]


def carried_links(model: Model) -> list[models.Field]:
    return [field for field in carried_fields(model) if field.is_relation]


def target_of(field: models.Field) -> Model:
    target: Any = field.related_model
    return target._meta.concrete_model  # type: ignore[no-any-return]


def unaccounted() -> Iterator[str]:
    """Whatever belongs to a campaign, and would be lost or changed on the way."""
    carried = set(carried_models().values())
    for model in apps.get_models(include_auto_created=True):
        label = model._meta.label_lower
        if model in carried or model is Campaign:
            yield from filter(None, map(_trouble_with, carried_fields(model)))
            if model._meta.parents:
                yield f"{label} inherits a table, so it cannot be inserted in bulk."
        elif label not in LEFT_OUT and not model._meta.proxy:
            targets = [target_of(field) for field in model._meta.fields if field.is_relation]
            if any(issubclass(target, Campaign | CampaignRow) for target in targets):
                yield f"{label} belongs to a campaign, and is not a CampaignRow."


def _trouble_with(field: models.Field) -> str:
    if field.is_relation and (field.model is Campaign or target_of(field) not in carried_models().values()):
        return f"{label_of(field)} is a link that an archive cannot follow."
    if field.unique and not field.is_relation:
        return f"{label_of(field)} is unique across the site, so a copy would clash."
    if getattr(field, "auto_now", False) or getattr(field, "auto_now_add", False):
        return f"{label_of(field)} would take the time of the import."
    return ""
