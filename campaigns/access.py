"""What a member may see. Rows pass through here before any page gets them."""

from functools import cache
from typing import TypeVar

from django.db.models import Q, QuerySet
from django.shortcuts import get_object_or_404

from campaigns.models import Campaign, CampaignRow, Member, Role
from campaigns.rules import audience
from campaigns.statements.children import children_of

Row = TypeVar("Row", bound=CampaignRow)


@cache
def audience_path(model: type[CampaignRow]) -> str:
    """The column that says who may see each row, if that varies."""
    if model.seen_with:
        return f"{model.seen_with}__audience"
    if any(field.name == "audience" for field in model._meta.fields):
        return "audience"
    return ""


def visible(viewer: Member, model: type[Row]) -> QuerySet[Row]:
    # Each row is handed the campaign that is already loaded.
    rows: QuerySet[Row] = children_of(viewer.campaign, model._meta.get_field("campaign"))
    if viewer.is_gm:
        return rows
    if model.shown_when is not None:
        # As a subquery, since a condition on related rows can match one row many times.
        rows = rows.filter(pk__in=rows.filter(model.shown_when).values("pk"))
    path = audience_path(model)
    if path:
        is_public = Q(**{path: audience.EVERYONE})
        names_the_viewer = Q(**{f"{path}__contains": audience.only(viewer.ref)})
        return rows.filter(is_public | names_the_viewer)
    # With no column, all of a model's rows have one audience.
    if viewer.sees(getattr(model, "audience", audience.EVERYONE)):
        return rows
    return rows.none()


def find(viewer: Member, model: type[Row], ref: str) -> Row:
    """The row, or the same 404 whether it is secret or does not exist."""
    return get_object_or_404(visible(viewer, model), ref=ref)


def stand_in(campaign: Campaign, role: Role) -> Member:
    """A member who holds nothing and is in no secret. It is never saved."""
    # With no key at all it would seem to hold every princess that has no holder.
    return Member(pk=0, campaign=campaign, role=role, ref="nobody", name=f"A new {role.label.lower()}")


def onlooker(campaign: Campaign) -> Member:
    """A viewer who sees only what everyone sees."""
    return stand_in(campaign, Role.WATCHER)
