"""Deleting a princess, taking that back, and purging her in the end."""

from django.db import transaction
from django.db.models import QuerySet

from campaigns import limits
from campaigns.deletion import TOO_LATE, cutoff
from campaigns.engine.kinds import move_kind
from campaigns.engine.move import Move
from campaigns.engine.perform import lock
from campaigns.engine.refusals import Refused
from campaigns.engine.undo import undo
from campaigns.models import Entry, FormerName
from campaigns.registry import path_to
from campaigns.removed_rows import put_back, take_out
from campaigns.search_items import key_of
from play.models import DeletedPrincess
from princesses.models import Princess
from princesses.moves.tracks import require_holder

# These links may be empty, but their rows would then mean something else, so they go with the princess.
_BINDING = ("play.Roll.princess", "play.Mark.princess", "play.Use.princess", "play.Aid.giver")


@move_kind("delete_princess")
def delete_princess(move: Move, princess: Princess) -> str:
    require_holder(move, princess)
    move.allow(move.actor.is_gm or not princess.is_lent, "She is only lent to you.")
    move.require_room(DeletedPrincess)
    move.confirm(
        f"Delete {princess.name}?",
        [
            "Her sheet and her part in the scene go. The chronicle keeps what she did.",
            f"She can be taken back for {limits.DAYS_TO_TAKE_BACK} days. Then she is gone for good.",
        ],
        "Delete her",
    )
    names = move.all(FormerName.objects.filter(campaign=move.campaign, key=key_of(princess)))
    stowed = []
    for row in [*names, princess]:
        stowed += take_out(move, row, _BINDING)
    owner = princess.lent_by_id if princess.is_lent else princess.holder_id
    move.create(DeletedPrincess, ref=princess.ref, name=princess.name, holder_id=owner, stowed=stowed)
    move.say(f"{princess.name} is deleted")
    return path_to(princess, "deleted_princesses")


@move_kind("take_back_princess")
def take_back_princess(move: Move, deleted: DeletedPrincess) -> str:
    move.allow(deleted.is_open_to(move.actor), "Only her player or a GM can take her back.")
    if deleted.deleted_at <= cutoff():
        raise Refused(TOO_LATE)
    move.require_room(Princess)
    put_back(move, deleted.stowed)
    princess = move.campaign.princess_set.filter(ref=deleted.ref).first()
    if princess is None:
        raise Refused("The founding of her kingdom has been undone. Redo that first, in the chronicle.")
    move.delete(deleted)
    move.say(f"{princess.name} is taken back", about=princess)
    return princess.get_absolute_url()


def expired_princesses() -> QuerySet[DeletedPrincess]:
    return DeletedPrincess.objects.filter(deleted_at__lte=cutoff())


def purge_princesses() -> None:
    for pk, campaign_id in expired_princesses().values_list("pk", "campaign_id"):
        with transaction.atomic():
            lock(campaign_id)
            if deleted := expired_princesses().filter(pk=pk).first():
                _forget_undo_data(deleted)
                deleted.delete()


def _forget_undo_data(deleted: DeletedPrincess) -> None:
    """Undo data holds copies of her sheet, up to the last entry that deleted her. That may be a redo."""
    entries = Entry.objects.filter(campaign_id=deleted.campaign_id)
    since = entries.filter(created_at__gte=deleted.deleted_at, kind__in=(delete_princess.kind, undo.kind))
    label = deleted._meta.label_lower
    last = 0
    for entry_pk, changes in since.values_list("pk", "undo_data"):
        if any(change["model"] == label and change["pk"] == deleted.pk for change in changes):
            last = max(last, entry_pk)
    older = entries.filter(pk__lte=last) | entries.filter(created_at__lte=deleted.deleted_at)
    older.update(undo_schema=0, undo_data=[])
