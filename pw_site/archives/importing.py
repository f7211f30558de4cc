"""A checked archive into a new campaign: all of it, or nothing.

This is no move. The campaign does not exist until it commits, and its chronicle arrives already written.
"""

from collections.abc import Iterator
from itertools import count
from typing import Any

from django.db import IntegrityError, models, transaction
from django.utils import timezone
from django.utils.text import slugify

from campaigns.models import Campaign, Entry, Member, Role
from campaigns.models.base import new_ref
from campaigns.moves.members import DEMO_SLUG
from catalogue.models import Homebrew
from catalogue.queries import site_book
from pw_site.accounts.models import User
from pw_site.archives import borrowed
from pw_site.archives.carried import Model, carried_fields, target_of
from pw_site.archives.limits import BadFile
from pw_site.archives.reading import Archive, Arrival
from pw_site.archives.records import damaged
from pw_site.archives.trial import try_pages

_BATCH = 500


def import_campaign(archive: Archive, user: Any, slug: str = "", seat_ref: str = "") -> Member:
    """Returns the seat of its only member. A second call with the same `seat_ref` returns the first's."""
    now = timezone.now()
    for arrival in archive.tables[Member].values():
        arrival.row.removed_at = now
    for ref, arrival in archive.tables[Entry].items():
        arrival.row.key = f"imported:{ref}"
    _adopt_rules(archive)
    with transaction.atomic():
        # A double tap queues here.
        User.objects.select_for_update(no_key=True).get(pk=user.pk)
        if first := Member.objects.filter(user=user, ref=seat_ref, removed_at=None).first():
            return first
        _save_campaign(archive.campaign, slug)
        _insert(archive)
        # A seat of her own: an old one would bring the secrets that were shared with it.
        gm = Member.objects.create(
            campaign=archive.campaign,
            user=user,
            name=user.get_username(),
            role=Role.GM,
            ref=seat_ref or new_ref(),
        )
        try_pages(gm)
    return gm


def _adopt_rules(archive: Archive) -> None:
    """An entry that this site lacks, or that the old site's admin had changed, becomes homebrew."""
    book, homebrew = site_book(), archive.tables[Homebrew]
    brewed = {arrival.row.key for arrival in homebrew.values()}
    for each in archive.rules:
        key, ref = each.rule.key, borrowed.ref_for(each.rule.key)
        is_here = key in book and (each.is_shipped or book[key].as_data() == each.rule.as_data())
        if not is_here and key not in brewed:
            homebrew.setdefault(ref, Arrival(Homebrew(ref=ref, **Homebrew.columns_of(each.rule)), {}))


def _save_campaign(campaign: Campaign, slug: str) -> None:
    stem = slugify(campaign.name)[:50].strip("-_") or "campaign"
    numbered = (stem if number == 1 else f"{stem}-{number}" for number in count(1))
    taken = {DEMO_SLUG, *Campaign._base_manager.filter(slug__startswith=stem).values_list("slug", flat=True)}
    for candidate in [slug] if slug else (each for each in numbered if each not in taken):
        campaign.slug = candidate
        try:
            with transaction.atomic():
                return campaign.save()
        except IntegrityError as error:
            if not Campaign._base_manager.filter(slug=candidate).exists():
                raise _broken("campaign", error) from None
    raise BadFile(f"There is already a campaign at /c/{slug}/. Choose another slug.")


def _broken(where: str, error: IntegrityError) -> BadFile:
    return damaged(where, f"A row is out of range, or repeats another ({str(error).splitlines()[0]})")


def _links(model: Model) -> list[models.Field]:
    return [field for field in carried_fields(model) if field.is_relation]


def _in_order(waiting: list[Model]) -> Iterator[tuple[Model, list[models.Field]]]:
    """Each model after those that it links to, with any links that must wait because they form a ring."""

    def early(model: Model) -> list[models.Field]:
        return [field for field in _links(model) if target_of(field) in waiting]

    def is_in_ring(model: Model, field: models.Field) -> bool:
        reached = [target_of(field)]
        for each in reached:
            reached += {target_of(link) for link in early(each)} - {*reached}
        return model in reached

    while waiting:
        model = next((each for each in waiting if not early(each)), None) or next(
            each for each in waiting if all(field.null and is_in_ring(each, field) for field in early(each))
        )
        yield model, early(model)
        waiting.remove(model)


def _insert(archive: Archive) -> None:
    def link(model: Model, fields: list[models.Field]) -> list[Any]:
        linked = {}
        for field in fields:
            targets = archive.tables[target_of(field)]
            for ref, arrival in archive.tables[model].items():
                if field.attname in arrival.links:
                    setattr(arrival.row, field.attname, targets[arrival.links[field.attname]].row.pk)
                    linked[ref] = arrival.row
        return list(linked.values())

    order = list(_in_order(list(archive.tables)))
    try:
        for model, late in order:
            link(model, [field for field in _links(model) if field not in late])
            rows = [arrival.row for arrival in archive.tables[model].values()]
            for row in rows:
                row.campaign_id = archive.campaign.pk
            model._base_manager.bulk_create(rows, _BATCH)
        for model, late in order:
            if rows := link(model, late):
                model._base_manager.bulk_update(rows, [field.name for field in late], _BATCH)
    except IntegrityError as error:
        raise _broken(model._meta.label_lower, error) from None
