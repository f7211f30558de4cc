"""A realm that says nothing: skipping, stagnation, abandonment and a new ruler."""

from campaigns.engine.kinds import move_kind
from campaigns.engine.move import Move
from campaigns.engine.refusals import Refused
from campaigns.models import Member
from campaigns.rules.audience import union
from campaigns.rules.sums import Sum, signed
from side_games.realm.models import Bounty, Realm, Speech, SpyNetwork
from side_games.realm.moves.council import Council
from side_games.realm.moves.upheaval import rebel
from side_games.realm.proclamations.queries import speeches
from side_games.realm.proclamations.rules import STAGNATION, STAGNATION_FUNDING, TURNS_OF_GRACE
from side_games.realm.rules.stats import ALL, MOST_STAT, STATS

PRESENT = "present"


def note_presence(council: Council, realm: Realm) -> None:
    """The flag runs out once its rulers have been away for longer than their grace."""
    for flag in council.flags(realm, PRESENT):
        council.delete(flag)
    council.flag(realm, PRESENT, turns=TURNS_OF_GRACE + 1)
    if realm.state == Realm.State.ABANDONED:
        council.move.set(realm, state=Realm.State.ACTIVE)
        council.tell(None, f"{realm.name} has a ruler again")


def skip(council: Council, realm: Realm) -> None:
    council.flag(realm, "skipped")
    council.tell(realm, "It skips its proclamation, and can defend one more front without penalty")
    at_war = speeches.at_war(council, realm)
    hurt = {each.stat for each in council.effects(realm) if each.amount < 0 and (at_war or each.is_war_scar)}
    for stat in STATS:
        if hurt & {stat, ALL}:
            council.affect(realm, "Skipping eases the war", stat, 1, 0)


def _can_decline(council: Council, realm: Realm) -> bool:
    return any(council.modifier(realm, stat).total > 0 for stat in STATS)


def stagnate(council: Council, realm: Realm) -> None:
    council.move.set(realm, silent_turns=realm.silent_turns + 1)
    if realm.silent_turns == 1:
        council.tell(realm, "No proclamation is made. Another silent turn will bring stagnation")
    elif not _can_decline(council, realm):
        council.fund(realm, Sum.of("Stagnation", -STAGNATION_FUNDING if realm.funding else 0))
    elif effect := next((each for each in council.effects(realm) if each.cause == STAGNATION), None):
        council.move.add(effect, "amount", -1, -MOST_STAT, 0)
        council.tell(realm, f"Stagnation deepens: all stats {signed(effect.amount)}")
    else:
        council.affect(realm, "Stagnation", ALL, -1, None, cause=STAGNATION)


def decay(council: Council, realm: Realm) -> None:
    """At the start of a turn."""
    if realm.state == Realm.State.ABANDONED:
        for stat in [each for each in STATS if council.modifier(realm, each).total < 0]:
            rebel(council, realm, f"Abandoned, with {stat.capitalize()} below 0")
    elif (
        realm.silent_turns > TURNS_OF_GRACE
        and not council.flags(realm, PRESENT)
        and not realm.funding
        and not _can_decline(council, realm)
    ):
        council.move.set(realm, state=Realm.State.ABANDONED)
        council.tell(None, f"{realm.name} lies abandoned. A player with no realm may claim it")


@move_kind("claim")
def claim(move: Move, realm: Realm, claimant: Member) -> None:
    move.allow(move.actor.is_gm or move.actor == claimant, "You can claim a realm only for yourself.")
    if realm.state != Realm.State.ABANDONED:
        raise Refused(f"{realm.name} is not abandoned.")
    if not speeches.is_free_to_claim(Council(move), claimant):
        move.object_to(f"{claimant.name} runs a realm already.")
    # Undoing it cannot make the claimant forget the realm's secrets.
    move.gm_undo_only = True
    move.set(realm, claimant=claimant, state=Realm.State.ACTIVE, silent_turns=0, ready_at="")
    council = Council(move)
    secrets: list[Bounty | Speech | SpyNetwork] = [
        *council.all(Bounty),
        *council.all(Speech),
        *council.all(SpyNetwork),
    ]
    for row in secrets:
        if row.realm_id == realm.pk:
            seen_by = council.circle(realm)
            # The realm that has found a network goes on seeing it.
            if isinstance(row, SpyNetwork) and row.is_discovered:
                seen_by = union(row.audience, seen_by)
            move.set(row, audience=seen_by)
    note_presence(council, realm)
    council.tell(None, f"{claimant.name} claims {realm.name}")
