"""Who holds a princess, and the private notes that go with her."""

from django.db.models import Q

from campaigns.engine.edits import Edits, revise
from campaigns.engine.kinds import move_kind
from campaigns.engine.move import Move
from campaigns.engine.refusals import Refused
from campaigns.models import Member
from campaigns.rules import audience
from princesses.models import Princess, PrivateNote
from princesses.moves.tracks import require_holder


def _readers(holder: Member | None) -> str:
    return audience.only(holder.ref) if holder else audience.GMS


def _note_of(move: Move, princess: Princess) -> PrivateNote:
    if known := PrivateNote.objects.filter(princess=princess).first():
        return move.own(known)
    holder = move.find(Member, princess.holder_id)
    return move.create(PrivateNote, princess=princess, audience=_readers(holder))


def _pass_to(move: Move, princess: Princess, holder: Member | None, **fields: object) -> None:
    """This ends any loan and any offer to be claimed, unless `fields` says otherwise."""
    holder_id = holder.pk if holder else None
    if princess.is_lent and princess.holder_id:
        # An undo must not lend her again to someone who has left since.
        move.rely_on(move.get(Member, princess.holder_id), "removed_at")
    if princess.holder_id != holder_id:
        # Made even while empty, so that undoing this also takes back the sight of later notes.
        move.set(_note_of(move, princess), audience=_readers(holder))
    values = {"holder": holder, "is_lent": False, "lent_by": None, "is_claimable": False, **fields}
    move.set(princess, **values)


@move_kind("save_private_notes")
def save_private_notes(move: Move, princess: Princess, edits: Edits) -> None:
    require_holder(move, princess)
    note = _note_of(move, princess)
    revise(move, note, edits)
    if move.changes:
        move.say(f"{princess.name}'s private notes are edited", to=note.audience, about=princess)


@move_kind("hand_over")
def hand_over(move: Move, princess: Princess, holder: Member | None, is_npc: bool = False) -> None:
    """For good. A princess in a player's hands is no NPC."""
    move.require_gm()
    stays_with_a_gm = holder is None or holder.is_gm
    _pass_to(move, princess, holder, is_npc=is_npc and stays_with_a_gm)
    if move.changes:
        role = ", as an NPC" if princess.is_npc else ""
        who = holder.name if holder else "The GM"
        move.say(f"{who} now holds {princess.name}{role}", about=princess)


@move_kind("lend")
def lend(move: Move, princess: Princess, holder: Member) -> None:
    move.require_gm()
    # A princess who is lent on still returns to her own player.
    owner_id = princess.lent_by_id if princess.is_lent else princess.holder_id
    owner = move.find(Member, owner_id)
    if holder is owner or holder.pk == princess.holder_id:
        raise Refused(f"She is already {holder.name}'s.", "holder")
    move.rely_on(move.campaign, "game_session")
    _pass_to(move, princess, holder, is_lent=True, lent_by=owner)
    move.say(f"{princess.name} is lent to {holder.name} for this game session", about=princess)


def _give_back(move: Move, princess: Princess) -> None:
    owner = move.find(Member, princess.lent_by_id)
    _pass_to(move, princess, owner)
    who = owner.name if owner else "the GM"
    move.say(f"{princess.name} returns to {who}", about=princess)


@move_kind("end_loan")
def end_loan(move: Move, princess: Princess) -> None:
    require_holder(move, princess)
    if princess.is_lent:
        move.rely_on(move.campaign, "game_session")
        _give_back(move, princess)


def return_loans(move: Move) -> None:
    """For the end of a game session."""
    for princess in move.all(move.campaign.princess_set.filter(is_lent=True)):
        _give_back(move, princess)


def on_stopped_playing(move: Move, member: Member) -> None:
    """A borrowed princess goes home. Those of a member who has left pass to the GMs."""
    has_left = member.removed_at is not None
    for princess in move.all(move.campaign.princess_set.filter(Q(holder=member) | Q(lent_by=member))):
        if princess.is_lent and princess.holder_id == member.pk:
            _give_back(move, princess)
        elif has_left and princess.is_lent:
            move.set(princess, lent_by=None)
            move.say(f"{princess.name} returns to the GM when her loan ends", about=princess)
        elif has_left:
            _pass_to(move, princess, None, is_claimable=princess.is_claimable)
            move.say(f"{princess.name} is in the GM's care", about=princess)


def set_claimable(move: Move, princess: Princess, is_open: bool) -> None:
    if princess.is_claimable != is_open:
        move.rely_on(princess, "retirement")
        move.set(princess, is_claimable=is_open)
        when = "now" if is_open else "no longer"
        move.say(f"{princess.name} is {when} open to be claimed", about=princess)


@move_kind("open_to_claim")
def open_to_claim(move: Move, princess: Princess, is_open: bool) -> None:
    move.require_gm()
    if is_open and princess.retirement:
        raise Refused(f"{princess.name} has retired.")
    has_notes = PrivateNote.objects.filter(princess=princess).exclude(text="").exists()
    if is_open and has_notes and not princess.is_claimable:
        move.confirm(
            f"Whoever claims {princess.name} can read her private notes.",
            ["To keep them secret, go back and move them off her sheet first."],
            "Offer her anyway",
        )
    set_claimable(move, princess, is_open)


@move_kind("claim")
def claim(move: Move, princess: Princess) -> None:
    if not princess.is_claimable:
        raise Refused(f"{princess.name} is not open to be claimed.")
    _pass_to(move, princess, move.actor, is_npc=False)
    move.say(f"{move.actor.name} claims {princess.name}", about=princess)
