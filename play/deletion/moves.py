"""Deleting a princess or a kingdom, and taking that back."""

from django.db.models import Q

from campaigns import limits
from campaigns.deletion import TOO_LATE, cutoff
from campaigns.engine.kinds import move_kind
from campaigns.engine.move import Move
from campaigns.engine.refusals import Refused
from campaigns.models import CampaignRow, Clock, FormerName, JournalEntry
from campaigns.models.deleted import DeletedRow
from campaigns.registry import path_to
from campaigns.removed_rows import RemovedRow, put_back, take_out
from campaigns.rules.audience import EVERYONE
from factions.models import Faction
from kingdoms.models import DeletedKingdom, Kingdom
from play.models import DeletedPrincess, Prop
from princesses.models import Princess
from princesses.moves.tracks import require_holder

# These links may be empty, but their rows would then mean something else, so they go too.
_BINDING = (
    "play.Roll.princess",
    "play.Mark.princess",
    "play.Use.princess",
    "play.Aid.giver",
    "play.Aid.subject",
    "play.ScenePart.prop",
)
# The headlines end in these, and `queries.still_deleted` reads them back from old entries too.
IS_DELETED = " is deleted"
IS_TAKEN_BACK = " is taken back"


def keys_of(stowed: list[RemovedRow]) -> set[str]:
    """Of the rows that went, and not of those that only lost a link."""
    return {f"{each['model'].lower()}/{each['ref']}" for each in stowed if each["values"] is not None}


def _stow(move: Move, rows: list[CampaignRow]) -> list[RemovedRow]:
    """Take them out, with all that hangs on them and the names that any of it used to have."""
    stowed = []
    for row in rows:
        stowed += take_out(move, row, _BINDING)
    gone = keys_of(stowed)
    for name in move.all(FormerName.objects.filter(campaign=move.campaign)):
        if name.key in gone:
            stowed += take_out(move, name)
    return stowed


def _restore(move: Move, deleted: DeletedRow) -> None:
    if deleted.deleted_at <= cutoff():
        raise Refused(TOO_LATE)
    put_back(move, deleted.stowed)
    move.delete(deleted)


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
    stowed = _stow(move, [princess])
    owner = princess.lent_by_id if princess.is_lent else princess.holder_id
    move.create(DeletedPrincess, ref=princess.ref, name=princess.name, holder_id=owner, stowed=stowed)
    move.say(f"{princess.name}{IS_DELETED}")
    return path_to(princess, "deleted_princesses")


@move_kind("take_back_princess")
def take_back_princess(move: Move, deleted: DeletedPrincess) -> str:
    move.allow(deleted.is_open_to(move.actor), "Only her player or a GM can take her back.")
    move.require_room(Princess)
    _restore(move, deleted)
    princess = move.campaign.princess_set.filter(ref=deleted.ref).first()
    if princess is None:
        raise Refused("Her kingdom is gone. A GM must first take it back, or redo its founding.")
    move.say(f"{princess.name}{IS_TAKEN_BACK}", about=princess)
    return princess.get_absolute_url()


@move_kind("delete_kingdom")
def delete_kingdom(move: Move, kingdom: Kingdom) -> str:
    move.require_gm()
    move.require_room(DeletedKingdom)
    details = ["Its sheet, relations, projects and affairs go. The chronicle keeps what happened."]
    princesses = ", ".join(princess.name for princess in kingdom.princesses.all())
    if princesses:
        details.append(f"Its princesses go with it: {princesses}.")
    details.append(f"It can be taken back for {limits.DAYS_TO_TAKE_BACK} days. Then it is gone for good.")
    move.confirm(f"Delete {kingdom.name}?", details, "Delete it")

    # Other kingdoms keep their relations with it, as with any neighbour that has no sheet.
    for faction in move.all(Faction.objects.filter(realm=kingdom)):
        move.set(faction, name=kingdom.name, tier=kingdom.tier)
    stowed = _stow(move, [kingdom, *_own_clocks(move, kingdom), *_own_neighbours(move, kingdom)])
    move.create(DeletedKingdom, ref=kingdom.ref, name=kingdom.name, stowed=stowed)
    move.say(f"{kingdom.name}{IS_DELETED}")
    if princesses:
        move.say(f"Its princesses go with it: {princesses}")
    return path_to(kingdom, "deleted_kingdoms")


def _own_clocks(move: Move, kingdom: Kingdom) -> list[Clock]:
    prepared = Prop.objects.filter(affair__kingdom=kingdom).values("clock")
    is_own = (
        Q(relation__kingdom=kingdom)
        | Q(stage__project__kingdom=kingdom)
        | Q(measure__asset__kingdom=kingdom)
        | Q(pk__in=prepared)
    )
    return move.all(move.campaign.clock_set.filter(is_own))


def _own_neighbours(move: Move, kingdom: Kingdom) -> list[Faction]:
    """The groups that were invented for it, and that have no other part in the story."""
    invented = Faction.objects.filter(relations__kingdom=kingdom, rule="", realm=None, stances=None)
    # Only public members count, since the players see whether it stays.
    members = move.campaign.journalentry_set.filter(kind=JournalEntry.Kind.PERSON, audience=EVERYONE)
    invented = invented.exclude(ref__in=members.values("faction"))
    others = move.campaign.kingdom_set.exclude(pk=kingdom.pk)
    return move.all(
        invented.exclude(relations__kingdom__in=others).exclude(measures__asset__kingdom__in=others)
    )


@move_kind("take_back_kingdom")
def take_back_kingdom(move: Move, deleted: DeletedKingdom) -> str:
    move.require_gm()
    move.require_room(Kingdom)
    _restore(move, deleted)
    kingdom = move.campaign.kingdom_set.get(ref=deleted.ref)
    move.say(f"{kingdom.name}{IS_TAKEN_BACK}", about=kingdom)
    return kingdom.get_absolute_url()
