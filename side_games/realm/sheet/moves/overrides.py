"""The GM's last word on a realm's numbers, its state and who runs it."""

from typing import Any

from campaigns.engine.edits import Edits, revise, version_of
from campaigns.engine.kinds import move_kind
from campaigns.engine.move import Move
from campaigns.rules.sums import Sum
from side_games.realm.models import Realm, SpyNetwork
from side_games.realm.moves.council import Council
from side_games.realm.queries.atlas import Atlas
from side_games.realm.queries.changes import describe
from side_games.realm.sheet.moves.founding import free_kingdom
from side_games.realm.sheet.moves.possessions import network_audience
from side_games.realm.turn.moves.upkeep import end_realm


def _announce(council: Council, realm: Realm, before: dict[str, Any]) -> None:
    if "name" in before:
        council.tell(None, f"{before['name']} is now called {realm.name}")
    if "state" not in before:
        return
    if realm.state == Realm.State.ENDED:
        council.move.confirm(f"End {realm.name}?", ["It loses all its land and its bonds."], "End it")
        end_realm(council, realm, "the GM has ended it")
    else:
        council.tell(None, f"{realm.name} is now {realm.state}")


def _tell_who_runs(move: Move, realm: Realm) -> None:
    """With no council and no line in the report, since who runs a realm is no part of a turn."""
    atlas = Atlas(move.campaign)
    if realm.claimant:
        runners = realm.claimant.name
    elif realm.kingdom:
        runners = f"the players of {realm.kingdom.name}"
    else:
        runners = "the GM"
    move.say(f"{realm.name} is run by {runners}", to=atlas.circle(realm))
    for network in move.all(atlas.all(SpyNetwork)):
        move.set(network, audience=network_audience(atlas, network))


@move_kind("override_realm")
def override_realm(move: Move, realm: Realm, edits: Edits) -> None:
    move.require_gm()
    kingdom = edits.values.get("kingdom")
    if version_of(kingdom) != edits.versions.get("kingdom"):
        free_kingdom(move, kingdom, but=realm)
    changed = revise(move, realm, edits)
    before = {name: value for name, value in changed.items() if name not in ("kingdom", "claimant")}
    if before != changed:
        _tell_who_runs(move, realm)
    if not before:
        return
    # Only now, so that what follows is told to whoever runs it from here on.
    council = Council(move)
    _announce(council, realm, before)
    if "funding" in before:
        change = realm.funding - before["funding"]
        move.set(realm, funding=before.pop("funding"))
        council.fund(realm, Sum.of("The GM's ruling", change))
    if before:
        council.tell(realm, f"The GM sets {describe(realm, before)}")
