"""What those who run a realm may do in any phase."""

from dataclasses import replace

from campaigns.engine.kinds import move_kind
from campaigns.engine.move import Move
from campaigns.engine.refusals import Refused
from campaigns.rules.sums import Sum
from side_games.realm.models import Realm
from side_games.realm.moves.checks import Check, report, throw
from side_games.realm.moves.council import Council
from side_games.realm.moves.upheaval import rebel
from side_games.realm.rules.checks import BOOST_PRICE, FAILURES_TO_REBEL, USUAL_DC, Result


def _require_funding(realm: Realm, cost: int, field: str) -> None:
    if cost > realm.funding:
        raise Refused(f"That takes {cost} Funding, and {realm.name} has {realm.funding}.", field=field)


@move_kind("roll_realm_check")
def roll_realm_check(
    move: Move,
    realm: Realm,
    stat: str,
    doing: str = "",
    dc: int = USUAL_DC,
    edge: int = 0,
    boost: int = 0,
    bonus: int = 0,
    faces: tuple[int, ...] = (),
) -> None:
    council = Council(move)
    council.require_ruler(realm)
    move.allow(not faces or move.campaign.real_dice or move.actor.is_gm, "The GM has turned real dice off.")
    _require_funding(realm, boost * BOOST_PRICE, "boost")
    doing = doing or "A check"
    if faces:
        doing += " (real dice)"
    check = Check(realm, stat, doing, more=Sum().plus("Circumstances", bonus), edge=edge, boost=boost)
    thrown = throw(council, check)
    if faces:
        if len(faces) != len(thrown.faces):
            needed = "two d20s" if thrown.edge else "one d20"
            raise Refused(f"This check takes {needed}.", field="faces")
        thrown = replace(thrown, faces=faces)
    result = Result(thrown.total, dc)
    report(council, check, thrown, result)
    if result.failures >= FAILURES_TO_REBEL:
        rebel(council, realm, "Three failures on one check")


@move_kind("give_funding")
def give_funding(move: Move, realm: Realm, to: Realm, amount: int, reason: str = "") -> None:
    """A handshake: it takes no action, and only the two realms hear of it."""
    council = Council(move)
    council.require_ruler(realm)
    if to == realm or to not in council.realms:
        raise Refused("Choose another realm that still stands.", field="to")
    if amount < 1:
        raise Refused("Give at least 1.", field="amount")
    _require_funding(realm, amount, "amount")
    note = f" ({reason})" if reason else ""
    council.fund(realm, Sum.of(f"A gift to {to.name}{note}", -amount))
    council.fund(to, Sum.of(f"A gift from {realm.name}{note}", amount))
