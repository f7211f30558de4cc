"""What a sentence does once it is heeded."""

from campaigns.rules.sums import Sum
from catalogue.queries import book_of
from side_games.realm.models import Bond, Bounty, Edge, Holding, Leader, Realm, Sentence
from side_games.realm.moves.council import Council
from side_games.realm.moves.upheaval import end_war, start_war
from side_games.realm.proclamations.moves import bounties
from side_games.realm.proclamations.queries import speeches
from side_games.realm.proclamations.queries.objections import objection
from side_games.realm.proclamations.rules import (
    BROKEN_PROMISE_TURNS,
    FUNDING_PER_POINT,
    OFFERED_PEACE,
    PROMISES,
)
from side_games.realm.rules.stats import MOST_STAT


def fizzles(council: Council, realm: Realm, sentence: Sentence) -> bool:
    if fault := objection(council, realm, sentence):
        council.tell(realm, f"“{sentence.text}” comes to nothing. {fault.reason}")
    return bool(fault)


def carry_out(council: Council, realm: Realm, sentence: Sentence) -> None:
    """Any power that touches only the realm itself."""
    if fizzles(council, realm, sentence):
        return
    subject = speeches.subject_of(council, realm, sentence)
    match sentence.power, subject:
        case "invest", _:
            _invest(council, realm, sentence.stat, sentence.amount)
        case "cash", _:
            points = min(sentence.amount, getattr(realm, sentence.stat))
            council.change_stat(realm, sentence.stat, Sum.of("Sold by proclamation", -points))
            council.fund(realm, Sum.of(f"Selling {sentence.stat.capitalize()}", FUNDING_PER_POINT * points))
        case "announce", _:
            _promise(council, realm, sentence.action)
        case "explore", _:
            places = sentence.places.split()
            bounties.explore(
                council, realm, [each for each in speeches.explorable(council, realm) if each.ref in places]
            )
        case (("enact" | "alter" | "abolish"), _):
            _change_law(council, realm, sentence.old_law, sentence.law)
        case (("bounty-explore" | "bounty-monster" | "bounty-other"), _):
            bounties.post(council, realm, sentence, subject)
        case "raise-bounty", Bounty() as bounty:
            council.move.add(bounty, "offer", sentence.amount, low=1)
            council.tell(realm, f"The bounty “{bounty}” is now {bounty.offer} Funding")
        case "cancel-bounty", Bounty() as bounty:
            council.tell(realm, f"The bounty “{bounty}” is cancelled")
            council.delete(bounty)
        case "dismiss", Leader() as leader:
            council.tell(None, f"{realm.name} dismisses {leader.name}, and {sentence.words} succeeds her")
            council.move.set(leader, name=sentence.words)
            council.flag(realm, "dismissed-leader")
        case "ruling", _:
            council.affect(realm, "A proclamation", sentence.stat, sentence.amount, sentence.turns)


def _invest(council: Council, realm: Realm, stat: str, wanted: int) -> None:
    points = min(wanted, realm.funding // FUNDING_PER_POINT, MOST_STAT - getattr(realm, stat))
    if points < wanted:
        council.tell(realm, f"Only {points} of {wanted} {stat.capitalize()} can be bought")
    if points:
        council.fund(realm, Sum.of(f"Raising {stat.capitalize()}", -FUNDING_PER_POINT * points))
        council.change_stat(realm, stat, Sum.of("Bought by proclamation", points))
        council.flag(realm, f"bought-{stat}", amount=FUNDING_PER_POINT * points)


def _promise(council: Council, realm: Realm, action: str) -> None:
    council.create(
        Edge,
        realm=realm,
        name=f"Announced: {PROMISES[action]}",
        tags=action,
        gives_advantage=True,
        last_turn=council.world.turn,
    )
    council.flag(realm, f"promised-{action}")
    council.tell(realm, f"{PROMISES[action]} is announced, and has advantage once this turn")


def judge_promises(council: Council, realm: Realm) -> None:
    for action, label in PROMISES.items():
        if council.flags(realm, f"promised-{action}") and not council.flags(realm, f"took-{action}"):
            council.affect(
                realm, f"A broken promise ({label})", "loyalty", -council.die(4), BROKEN_PROMISE_TURNS
            )


def _change_law(council: Council, realm: Realm, old: str, new: str) -> None:
    book = book_of(council.campaign)
    for holding in council.all(Holding):
        if (holding.realm_id, holding.rule) == (realm.pk, old):
            council.delete(holding)
    if new:
        council.create(Holding, realm=realm, rule=new)
    deeds = [f"{verb} {book[key].name}" for verb, key in (("abolishes", old), ("enacts", new)) if key]
    council.tell(None, f"{realm.name} {' and '.join(deeds)}")
    council.flag(realm, "made-law")


def declare(council: Council, declarations: list[tuple[Realm, Sentence]]) -> None:
    """War and peace. Each is judged by how the phase began, so that nobody gains by speaking first."""
    sound = []
    for realm, sentence in declarations:
        if fizzles(council, realm, sentence):
            continue
        other = speeches.subject_of(council, realm, sentence)
        if isinstance(other, Realm) and (realm, sentence.power, other) not in sound:
            sound.append((realm, sentence.power, other))
    for realm, power, other in sound:
        if power == "war":
            start_war(council, realm, other)
            council.flag(realm, "declared-war", other)
            council.create(Edge, realm=realm, name="War declared", tags="military", gives_advantage=True)
            council.tell(realm, "Its next Military check has advantage")
        else:
            _offer_peace(council, realm, other)


def _offer_peace(council: Council, realm: Realm, enemy: Realm) -> None:
    if not council.bond(Bond.Kind.WAR, realm, enemy):
        return
    council.tell(None, f"{realm.name} declares for peace with {enemy.name}")
    offers = [each for each in council.flags(enemy, OFFERED_PEACE) if each.against_id == realm.pk]
    if not offers:
        council.flag(realm, OFFERED_PEACE, enemy, turns=1)
        return
    for offer in offers:
        council.delete(offer)
    end_war(council, realm, enemy)
