"""Keeps pictures' bytes, reads them, and purges those that nothing names any more."""

import re
from collections.abc import Iterator

from django.apps import apps
from django.db import transaction
from django.db.models import QuerySet, TextField
from django.db.models.functions import Cast

from campaigns.engine.perform import lock
from campaigns.fields import DIGEST, WebPField
from campaigns.models import Campaign, Entry, PictureFile
from campaigns.models.chronicle import UNDO_SCHEMA
from campaigns.models.deleted import DeletedRow
from campaigns.pictures import ShrunkPicture, Size


def keep(campaign: Campaign, picture: ShrunkPicture) -> str:
    """Returns its digest. Call it in the move that names it, so that no purge can come between the two."""
    digest = picture.digest
    if not PictureFile.objects.filter(campaign=campaign, digest=digest).exists():
        PictureFile.objects.create(
            campaign=campaign, digest=digest, face=picture.face, page=picture.page, full=picture.full
        )
    return digest


def read(campaign_id: int, digest: str, size: Size) -> bytes:
    """Empty if there is no such picture. The full size stands in for one that was not worth keeping."""
    files = PictureFile.objects.filter(campaign_id=campaign_id, digest=digest)
    data = files.values_list(size, flat=True).first() or files.values_list("full", flat=True).first()
    return bytes(data or b"")


def purge_picture_files() -> None:
    for campaign_id in set(PictureFile.objects.values_list("campaign_id", flat=True)):
        # Looking first without the lock spares nearly every campaign a wait.
        if _unnamed(campaign_id):
            with transaction.atomic():
                lock(campaign_id)
                PictureFile.objects.filter(campaign_id=campaign_id, digest__in=_unnamed(campaign_id)).delete()


def _unnamed(campaign_id: int) -> set[str]:
    unnamed = set(PictureFile.objects.filter(campaign_id=campaign_id).values_list("digest", flat=True))
    for digest in _named(campaign_id):
        unnamed.discard(digest)
        if not unnamed:
            break
    return unnamed


def _named(campaign_id: int) -> Iterator[str]:
    """By rows, by deleted rows that can be taken back, and last by undo data, which is slowest to read."""
    for model in apps.get_models():
        for field in model._meta.fields:
            if isinstance(field, WebPField):
                rows = model._default_manager.filter(campaign_id=campaign_id)
                yield from rows.values_list(field.name, flat=True)
        if issubclass(model, DeletedRow):
            yield from _digests_in(model._default_manager.filter(campaign_id=campaign_id), "stowed")
    yield from _digests_in(
        Entry.objects.filter(campaign_id=campaign_id, undo_schema=UNDO_SCHEMA), "undo_data"
    )


def _digests_in(rows: QuerySet, json_field: str) -> Iterator[str]:
    for text in rows.values_list(Cast(json_field, TextField()), flat=True).iterator():
        yield from re.findall(f'"({DIGEST})"', text)
