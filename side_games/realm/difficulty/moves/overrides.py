"""The GM's word on difficulties."""

from campaigns.engine.kinds import move_kind
from campaigns.engine.move import Move
from campaigns.engine.refusals import Refused
from campaigns.rules.audience import GMS
from side_games.realm.difficulty.moves import calm, leaders
from side_games.realm.difficulty.moves.fate import Fate
from side_games.realm.difficulty.moves.outcomes import befall
from side_games.realm.difficulty.queries import troubles
from side_games.realm.difficulty.rules import OUTCOMES
from side_games.realm.models import Affliction, Hex, Omen, Realm, Settlement
from side_games.realm.moves.council import Council
from side_games.realm.moves.upheaval import set_rebellion


def _fate(move: Move, realm_id: int) -> Fate:
    move.require_gm()
    council = Council(move)
    realm = council.get(Realm, realm_id)
    council.require_ruler(realm)
    return Fate(council, realm)


@move_kind("foretell")
def foretell(move: Move, realm: Realm, outcome: str, degree: str) -> None:
    move.require_gm()
    council = Council(move)
    # Not `require_ruler`, which would tell the realm's open pages that something had changed.
    council.require_living(realm)
    for omen in troubles.rows_of(council, Omen, realm):
        council.delete(omen)
    if outcome or degree:
        council.create(Omen, realm=realm, outcome=outcome, degree=degree)
    named = (
        f"outcome: {OUTCOMES.get(outcome, 'as rolled')}. Its next follow-up check: {degree or 'as rolled'}"
    )
    move.say(f"{realm.name}'s next {named}", to=GMS)


@move_kind("bring_outcome")
def bring_outcome(move: Move, realm: Realm, outcome: str, degree: str = "") -> None:
    fate = _fate(move, realm.pk)
    fate.degree = degree
    befall(fate, outcome, by_gm=True)


@move_kind("end_trouble")
def end_trouble(move: Move, trouble: Affliction) -> None:
    how = {"demand": "it has been met", "assassination-attempt": f"{trouble.leader_name} survives"}
    _fate(move, trouble.realm_id).end(trouble, how.get(trouble.kind, "the GM says so"))


@move_kind("assassin_succeeds")
def assassin_succeeds(move: Move, trouble: Affliction) -> None:
    fate = _fate(move, trouble.realm_id)
    if trouble.kind != Affliction.Kind.ASSASSIN:
        raise Refused("That trouble is not an assassin.")
    leaders.kill(fate, trouble)


@move_kind("reword_demand")
def reword_demand(move: Move, trouble: Affliction, text: str, is_checked: bool) -> None:
    fate = _fate(move, trouble.realm_id)
    if trouble.kind != Affliction.Kind.DEMAND:
        raise Refused("That trouble is not a demand.")
    move.set(trouble, text=text, wants=trouble.wants if is_checked else "")
    if move.changes:
        fate.tell(f"The demand is now: {text}")


@move_kind("rout_monsters")
def rout_monsters(move: Move, realm: Realm, lair: Hex) -> None:
    fate = _fate(move, realm.pk)
    if lair not in troubles.lairs(fate.council, realm):
        raise Refused(f"{realm.name} has no monsters at {lair}.")
    calm.rout(fate, lair)


@move_kind("pacify")
def pacify(move: Move, realm: Realm, settlement: Settlement) -> None:
    council = _fate(move, realm.pk).council
    if settlement not in troubles.rebels(council, realm):
        raise Refused(f"{settlement.name} is not in rebellion against {realm.name}.")
    set_rebellion(council, settlement, False, "The GM says so")
