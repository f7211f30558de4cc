"""A checked archive into a new campaign: all of it, or nothing.

This is no move. The campaign does not exist until it commits, and its chronicle arrives already written.
"""

from collections.abc import Iterator
from itertools import count
from typing import Any

from django.db import IntegrityError, models, transaction
from django.utils import timezone
from django.utils.text import slugify

from campaigns import picture_files
from campaigns.models import Campaign, Entry, Member, Role
from campaigns.models.base import new_ref
from campaigns.moves.members import DEMO_SLUG
from catalogue.models import Homebrew
from catalogue.queries import site_book
from pw_site.accounts.models import User
from pw_site.archives import borrowed
from pw_site.archives.carried import Model, carried_links, target_of
from pw_site.archives.limits import BadFile
from pw_site.archives.reading import Archive, UnsavedRow
from pw_site.archives.records import damaged
from pw_site.archives.trial import try_pages

_BATCH = 500


def import_campaign(archive: Archive, user: Any, slug: str = "", seat_ref: str = "") -> Member:
    """Returns the seat of its only member. A second call with the same `seat_ref` returns the first's."""
    now = timezone.now()
    for unsaved in archive.tables[Member].values():
        unsaved.row.removed_at = now
    for ref, unsaved in archive.tables[Entry].items():
        unsaved.row.key = f"imported:{ref}"
    _adopt_rules(archive)
    with transaction.atomic():
        # A double tap queues here.
        User.objects.select_for_update(no_key=True).get(pk=user.pk)
        seat = Member.objects.filter(user=user, ref=seat_ref, removed_at=None).first()
        if seat:
            return seat
        _save_campaign(archive.campaign, slug)
        for picture in archive.pictures:
            picture_files.keep(archive.campaign, picture)
        _insert(archive)
        # The GM gets a new seat: an old one would bring the secrets that were shared with it.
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
    book = site_book()
    homebrew = archive.tables[Homebrew]
    brewed = {unsaved.row.key for unsaved in homebrew.values()}
    for each in archive.rules:
        key = each.rule.key
        ref = borrowed.ref_for(key)
        is_here = key in book and (each.is_shipped or book[key].as_data() == each.rule.as_data())
        if not is_here and key not in brewed:
            homebrew.setdefault(ref, UnsavedRow(Homebrew(ref=ref, **Homebrew.columns_of(each.rule)), {}))


def _free_slugs(name: str) -> Iterator[str]:
    """Without end, since another import may take one before this one saves."""
    stem = slugify(name)[:50].strip("-_") or "campaign"
    taken = {DEMO_SLUG, *Campaign._base_manager.filter(slug__startswith=stem).values_list("slug", flat=True)}
    for number in count(1):
        slug = stem if number == 1 else f"{stem}-{number}"
        if slug not in taken:
            yield slug


def _save_campaign(campaign: Campaign, slug: str) -> None:
    candidates = [slug] if slug else _free_slugs(campaign.name)
    for candidate in candidates:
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


def _links_into(model: Model, targets: list[Model]) -> list[models.Field]:
    return [field for field in carried_links(model) if target_of(field) in targets]


def _leads_back(field: models.Field, waiting: list[Model]) -> bool:
    """Whether this link is part of a ring of links among the waiting models."""
    reached = [target_of(field)]
    # The list grows as it is walked.
    for model in reached:
        for link in _links_into(model, waiting):
            if target_of(link) not in reached:
                reached.append(target_of(link))
    return field.model in reached


def _next_to_insert(waiting: list[Model]) -> Model:
    for model in waiting:
        if not _links_into(model, waiting):
            return model
    # All that are left wait on a ring. It is opened where its links may be empty for a while.
    for model in waiting:
        if all(field.null and _leads_back(field, waiting) for field in _links_into(model, waiting)):
            return model
    raise TypeError(f"These models form a ring of links, none of which may be null: {waiting}")


def _in_order(waiting: list[Model]) -> Iterator[tuple[Model, list[models.Field]]]:
    """Each model after those that it links to, with any links that must wait because they form a ring."""
    while waiting:
        model = _next_to_insert(waiting)
        yield model, _links_into(model, waiting)
        waiting.remove(model)


def _set_links(archive: Archive, model: Model, fields: list[models.Field]) -> list[Any]:
    """Point these foreign keys at rows that are already saved. Returns the rows that changed."""
    linked = {}
    for field in fields:
        targets = archive.tables[target_of(field)]
        for ref, unsaved in archive.tables[model].items():
            if field.attname in unsaved.links:
                target = targets[unsaved.links[field.attname]].row
                setattr(unsaved.row, field.attname, target.pk)
                linked[ref] = unsaved.row
    return list(linked.values())


def _insert(archive: Archive) -> None:
    order = list(_in_order(list(archive.tables)))
    try:
        for model, late_links in order:
            _set_links(archive, model, [field for field in carried_links(model) if field not in late_links])
            rows = [unsaved.row for unsaved in archive.tables[model].values()]
            for row in rows:
                row.campaign_id = archive.campaign.pk
            model._base_manager.bulk_create(rows, _BATCH)
        for model, late_links in order:
            rows = _set_links(archive, model, late_links)
            if rows:
                model._base_manager.bulk_update(rows, [field.name for field in late_links], _BATCH)
    except IntegrityError as error:
        raise _broken(model._meta.label_lower, error) from None
