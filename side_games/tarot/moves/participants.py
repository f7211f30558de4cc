from campaigns.engine.edits import Edits, describe, revise
from campaigns.engine.kinds import move_kind
from campaigns.engine.move import Move
from campaigns.engine.refusals import Refused
from campaigns.models import Member
from princesses.models import Princess
from side_games.tarot.models import Deathblow, Participant
from side_games.tarot.moves.checks import OWNERSHIP
from side_games.tarot.rules.skills import STARS


@move_kind("join_party")
def join_party(move: Move, princess: Princess, archetype: str = "", **skills: int) -> None:
    move.allow(princess.is_open_to(move.actor), "Only a GM, or her player, can bring her.")
    if Participant.objects.filter(princess=princess).exists():
        raise Refused(f"{princess} already has a name tag.", "princess")
    _arrive(move, princess=princess, name=princess.name, archetype=archetype, **skills)


@move_kind("invite_guest")
def invite_guest(
    move: Move, name: str, holder: Member | None = None, archetype: str = "", **skills: int
) -> None:
    move.require_gm()
    _arrive(move, is_guest=True, name=name, holder=holder, archetype=archetype, **skills)


def _arrive(move: Move, **fields: object) -> None:
    move.require_room(Participant)
    participant = move.create(Participant, **fields)
    skills = ", ".join(f"{suit.title()} {level}" for suit, level in participant.skills.items())
    move.say(f"{participant} joins the party with {skills}")


@move_kind("edit_participant")
def edit_participant(move: Move, participant: Participant, edits: Edits) -> None:
    OWNERSHIP.require(move.actor, participant)
    if edits.values.keys() & {"name", "holder", "fate"}:
        move.require_gm()
    if before := revise(move, participant, edits):
        move.say(f"{participant}'s name tag: {describe(participant, before)}")
    _lift_deathblow(move, participant)


@move_kind("cross_stars")
def cross_stars(move: Move, participant: Participant, delta: int) -> None:
    OWNERSHIP.require(move.actor, participant)
    damage(move, participant, delta)


def damage(move: Move, participant: Participant, stars: int) -> bool:
    """Below zero, it heals. Returns whether anything changed."""
    before = participant.stars_lost
    if not move.add(participant, "stars_lost", stars, high=STARS):
        return False
    move.say(
        f"{participant} is {participant.condition}: stars crossed off {before} → {participant.stars_lost}"
    )
    _lift_deathblow(move, participant)
    return True


def _lift_deathblow(move: Move, participant: Participant) -> None:
    """A deathblow hangs only over someone who lies incapacitated at the party."""
    if not (participant.is_incapacitated and participant.is_present):
        for blow in move.all(Deathblow.objects.filter(target=participant)):
            move.delete(blow)
            move.say(f"The deathblow no longer hangs over {participant}")
