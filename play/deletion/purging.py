"""Removes for good the princesses and kingdoms that can no longer be taken back."""

from django.db import transaction
from django.db.models import Q, QuerySet

from campaigns.deletion import cutoff
from campaigns.engine.perform import lock
from campaigns.engine.undo import undo
from campaigns.models import Entry, GmPart, Pin, Tie
from campaigns.models.deleted import DeletedRow
from kingdoms.models import DeletedKingdom
from play.deletion.moves import delete_kingdom, delete_princess, keys_of
from play.models import DeletedPrincess

_MODELS = (DeletedPrincess, DeletedKingdom)


def _expired(model: type[DeletedRow]) -> QuerySet[DeletedRow]:
    return model._default_manager.filter(deleted_at__lte=cutoff())


def has_expired_rows() -> bool:
    return any(_expired(model).exists() for model in _MODELS)


def purge_rows() -> None:
    for model in _MODELS:
        for pk, campaign_id in _expired(model).values_list("pk", "campaign_id"):
            with transaction.atomic():
                lock(campaign_id)
                if deleted := _expired(model).filter(pk=pk).first():
                    _forget_undo_data(deleted)
                    _remove_what_names_it(deleted)
                    deleted.delete()


def _remove_what_names_it(deleted: DeletedRow) -> None:
    """These were left in place, so that a player who deleted her princess would learn of no secret one."""
    keys = keys_of(deleted.stowed)
    campaign = deleted.campaign_id
    GmPart.objects.filter(campaign_id=campaign, key__in=keys).delete()
    Tie.objects.filter(Q(source__in=keys) | Q(target__in=keys), campaign_id=campaign).delete()
    Pin.objects.filter(campaign_id=campaign, target__in=keys).delete()


def _forget_undo_data(deleted: DeletedRow) -> None:
    """Undo data holds copies of its sheet, up to the last entry that deleted it. That may be a redo."""
    entries = Entry.objects.filter(campaign_id=deleted.campaign_id)
    kinds = (delete_princess.kind, delete_kingdom.kind, undo.kind)
    since = entries.filter(created_at__gte=deleted.deleted_at, kind__in=kinds)
    label = deleted._meta.label_lower
    last = 0
    for entry_pk, changes in since.values_list("pk", "undo_data"):
        if any(change["model"] == label and change["pk"] == deleted.pk for change in changes):
            last = max(last, entry_pk)
    older = entries.filter(pk__lte=last) | entries.filter(created_at__lte=deleted.deleted_at)
    older.update(undo_schema=0, undo_data=[])
