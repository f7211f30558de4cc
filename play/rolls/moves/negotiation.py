"""Proposed and called rolls, replies, bargains and Assists."""

from typing import Any

from campaigns.engine.edits import Edits, revise
from campaigns.engine.kinds import move_kind
from campaigns.engine.move import Move
from campaigns.engine.refusals import Refused
from play.models import Aid, Proposal, Remark, Roll
from play.models.scene import TERMS
from play.rolls.moves.dice import as_stored
from play.rolls.rules.choices import ActionChoices
from play.rolls.rules.teamwork import assist_cost
from princesses.models import Princess
from princesses.moves import tracks


def _about(proposal: Proposal) -> str:
    goal = f": “{proposal.goal}”" if proposal.goal else ""
    return f"{proposal.action.capitalize() or 'a'} roll{goal}"


def _open_proposal(move: Move, princess: Princess, **fields: Any) -> Proposal:
    """A princess has one at a time, so that her roll's terms have one source."""
    for earlier in move.all(Proposal.objects.filter(princess=princess, is_open=True)):
        move.set(earlier, is_open=False)
    return move.create(Proposal, princess=princess, **fields)


@move_kind("propose")
def propose(move: Move, princess: Princess, choices: ActionChoices, faces: object = None) -> None:
    """It is posted by the roll's own form, so it is given faces too, and ignores them."""
    tracks.require_holder(move, princess)
    move.require_room(Proposal, is_open=True)
    chosen = as_stored(choices)
    asked = {name: chosen.pop(name) for name in ("action", "goal", *TERMS)}
    # What she left empty starts from the form's own default.
    kept = {name: value for name, value in chosen.items() if value != ""}
    proposal = _open_proposal(move, princess, choices=kept, **asked)
    move.say(f"{princess.name} proposes a {_about(proposal)}", about=princess)


@move_kind("call_for_roll")
def call_for_roll(move: Move, princesses: list[Princess], **terms: Any) -> None:
    move.require_gm()
    move.require_room(Proposal, is_open=True)
    for princess in princesses:
        proposal = _open_proposal(move, move.get(Princess, princess.pk), is_set=True, **terms)
        # With no Action, it is "a roll" already.
        which = f"a {_about(proposal)}" if proposal.action else _about(proposal)
        move.say(f"The GM calls on {princess.name} for {which} · {proposal.in_words}")


def _require_open(proposal: Proposal) -> None:
    if not proposal.is_open:
        raise Refused("That roll has been made or withdrawn.")


@move_kind("set_terms")
def set_terms(move: Move, proposal: Proposal, edits: Edits) -> None:
    move.require_gm()
    _require_open(proposal)
    move.rely_on(proposal, "is_open")
    revise(move, proposal, edits)
    move.set(proposal, is_set=True)
    if move.changes:
        move.say(f"For {proposal.princess.name}'s roll: {proposal.in_words}")


@move_kind("withdraw_proposal")
def withdraw_proposal(move: Move, proposal: Proposal) -> None:
    tracks.require_holder(move, proposal.princess)
    _require_open(proposal)
    move.set(proposal, is_open=False)
    move.say(f"{proposal.princess.name}'s roll is withdrawn")


@move_kind("reply_to_proposal")
def reply_to_proposal(move: Move, proposal: Proposal, text: str) -> None:
    _require_open(proposal)
    move.require_room(Remark, proposal=proposal)
    move.create(Remark, proposal=proposal, author=move.actor, text=text)
    move.say(f"On {proposal.princess.name}'s next roll: “{text}”")


@move_kind("reply_to_roll")
def reply_to_roll(move: Move, roll: Roll, text: str) -> None:
    whose = f"{roll.princess.name}'s" if roll.princess else "the"
    move.say(f"On {whose} roll of {' '.join(map(str, roll.faces))}: “{text}”", to=roll.audience)


@move_kind("offer_bargain")
def offer_bargain(move: Move, princess: Princess, text: str) -> None:
    move.require_room(Aid)
    move.create(Aid, kind=Aid.Kind.BARGAIN, princess=princess, author=move.actor, text=text)
    move.say(f"A Devil's Bargain for {princess.name}: {text}", about=princess)


@move_kind("offer_assist")
def offer_assist(move: Move, princess: Princess, giver: Princess) -> None:
    """The Stress is marked when the roll is made, since a Push can change it."""
    tracks.require_holder(move, giver)
    if giver is princess:
        raise Refused("She cannot Assist herself.", "giver")
    if Aid.objects.filter(princess=princess, kind=Aid.Kind.ASSIST).exists():
        raise Refused(f"Someone is assisting {princess.name} already, and a roll takes one Assist.")
    sheet = tracks.read_sheet(move, giver)
    price = assist_cost(sheet, sheet.modifiers.concerning(princess.ref))
    tracks.warn_of_scar(move, giver, sheet, price.total, certain=False)
    move.create(
        Aid,
        kind=Aid.Kind.ASSIST,
        princess=princess,
        giver=giver,
        author=move.actor,
        text=f"{giver.name} Assists",
        accepts_scar=sheet.would_scar(price.total),
    )
    move.say(f"{giver.name} Assists {princess.name}'s next roll", about=giver)


@move_kind("assist_anyway")
def assist_anyway(move: Move, aid: Aid) -> None:
    """The giver's Stress has risen since she offered, so that the Assist would now give her a heart scar."""
    giver = move.find(Princess, aid.giver_id)
    if giver is None:
        raise Refused("That is no Assist.")
    tracks.require_holder(move, giver)
    move.set(aid, accepts_scar=True)
    if move.changes:
        move.say(f"{giver.name} Assists {aid.princess.name}, even at the price of a heart scar", about=giver)


@move_kind("withdraw_aid")
def withdraw_aid(move: Move, aid: Aid) -> None:
    move.allow(aid.may_be_withdrawn_by(move.actor), "That is not yours to withdraw.")
    move.delete(aid)
    move.say(f"Let go: {aid.text}")
