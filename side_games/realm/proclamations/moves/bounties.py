"""A bounty, from its posting to its payment."""

from campaigns.engine.kinds import move_kind
from campaigns.engine.move import Move
from campaigns.engine.refusals import Refused
from campaigns.models import CampaignRow
from campaigns.rules.audience import GMS
from campaigns.rules.sums import Sum, signed
from side_games.realm.models import Bounty, Edge, Hex, Realm, Sentence
from side_games.realm.moves.checks import Check, make_check
from side_games.realm.moves.council import Council
from side_games.realm.proclamations.queries.speeches import bounties_of
from side_games.realm.proclamations.rules import MOST_BOUNTIES


def explore(council: Council, realm: Realm, places: list[Hex]) -> None:
    new = [each for each in places if not each.is_known_to(realm)]
    for each in new:
        council.move.set(each, explored_by=f"{each.explored_by} {realm.ref}".strip())
    council.tell(realm, f"Explorers chart {', '.join(map(str, new)) or 'nothing new'}")


def post(council: Council, realm: Realm, sentence: Sentence, place: CampaignRow | None) -> None:
    task = sentence.power.removeprefix("bounty-")
    names = {"explore": f"Explore the area of {place}", "monster": f"Defeat the monsters at {place}"}
    name = names.get(task, sentence.words)
    if len(bounties_of(council, realm)) >= MOST_BOUNTIES:
        council.tell(realm, f"“{name}” is not posted: a realm has at most {MOST_BOUNTIES} bounties")
        return
    council.create(
        Bounty,
        realm=realm,
        name=name,
        task=task,
        place=sentence.subject,
        offer=sentence.amount,
        audience=council.circle(realm),
    )
    council.tell(realm, f"A bounty of {sentence.amount} Funding is posted: {name}")


def _hex_of(council: Council, bounty: Bounty) -> Hex | None:
    return next((each for each in council.all(Hex) if each.ref == bounty.place), None)


def _is_pointless(bounty: Bounty, place: Hex | None) -> bool:
    if bounty.task == Bounty.Task.OTHER:
        return False
    return place is None or (bounty.task == Bounty.Task.MONSTER and not place.has_monster)


def roll(council: Council, penalties: dict[Realm, Sum]) -> None:
    """Every check comes before any result, since two realms may hunt the same monsters."""
    won = []
    for realm, penalty in penalties.items():
        for bounty in bounties_of(council, realm):
            if bounty.is_fulfilled:
                continue
            place = _hex_of(council, bounty)
            if _is_pointless(bounty, place):
                council.tell(realm, f"The bounty “{bounty}” lapses, as there is nothing left to do")
                council.delete(bounty)
                continue
            more = Sum.of("The Funding offered", bounty.offer) + penalty
            check = Check(realm, "loyalty", f"The bounty “{bounty}”", ("bounty",), more=more)
            if make_check(council, check).succeeded:
                won.append((realm, bounty))
    for realm, bounty in won:
        _fulfil(council, realm, bounty)


def _fulfil(council: Council, realm: Realm, bounty: Bounty) -> None:
    council.move.set(bounty, is_fulfilled=True)
    council.tell(realm, f"The bounty “{bounty}” is fulfilled, and {bounty.offer} Funding is owed")
    place = _hex_of(council, bounty)
    if place is None:
        council.move.say(f"For the GM to apply, for {realm.name}: {bounty}", to=GMS)
    elif bounty.task == Bounty.Task.MONSTER:
        council.move.set(place, has_monster=False)
        council.tell(realm, f"The monsters at {place} are defeated")
    else:
        explore(
            council, realm, [each for each in council.all(Hex) if each.place in council.area_of[place.place]]
        )


def settle(council: Council, realm: Realm, bounty: Bounty, paid: int) -> None:
    council.tell(realm, f"{paid} of {bounty.offer} Funding is paid for “{bounty}”")
    council.fund(realm, Sum.of("A bounty", -paid))
    if unpaid := bounty.offer - paid:
        council.affect(realm, "An unpaid bounty", "loyalty", -unpaid, council.die(10))
        council.create(Edge, realm=realm, name="An unpaid bounty", tags="difficulty", amount=-2 * unpaid)
        council.tell(realm, f"An unpaid bounty: {signed(-2 * unpaid)} on the next Difficulty check")
    council.delete(bounty)


@move_kind("pay")
def pay(move: Move, bounty: Bounty, paid: int) -> None:
    council = Council(move)
    realm = move.get(Realm, bounty.realm_id)
    council.require_ruler(realm)
    if not bounty.is_fulfilled:
        raise Refused("Nobody has fulfilled that bounty yet.")
    if paid > min(bounty.offer, realm.funding):
        raise Refused(
            f"The bounty is {bounty.offer} Funding, and the treasury holds {realm.funding}.", "paid"
        )
    settle(council, realm, bounty, paid)


@move_kind("overrule")
def overrule(move: Move, bounty: Bounty, is_fulfilled: bool) -> None:
    """The GM counts it as done, as when princesses do it in play, or else strikes it out."""
    move.require_gm()
    council = Council(move)
    realm = move.get(Realm, bounty.realm_id)
    if not is_fulfilled:
        council.tell(realm, f"The GM strikes out the bounty “{bounty}”")
        council.delete(bounty)
    elif bounty.is_fulfilled:
        raise Refused("That bounty is fulfilled already.")
    else:
        _fulfil(council, realm, bounty)
