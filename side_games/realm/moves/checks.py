"""Every d20 that a realm rolls."""

from collections.abc import Collection
from dataclasses import dataclass, field

from campaigns.rules.lines import Dice
from campaigns.rules.sums import Sum
from dice.service import Outcome
from side_games.realm.models import Bond, Edge, Realm
from side_games.realm.moves.council import Council
from side_games.realm.moves.upheaval import rebel
from side_games.realm.rules.checks import (
    BOOST_PRICE,
    FAILURES_TO_REBEL,
    USUAL_DC,
    Degree,
    Result,
    Throw,
    dice_for,
)

_COLOURS = {
    Degree.CRITICAL_FAILURE: Outcome.FUMBLE,
    Degree.FAILURE: Outcome.FAILURE,
    Degree.SUCCESS: Outcome.SUCCESS,
    Degree.CRITICAL_SUCCESS: Outcome.CRITICAL,
}


@dataclass(frozen=True)
class Check:
    realm: Realm
    stat: str
    doing: str
    """As its own circle reads it. A defender's must not name an attacker who is still unknown."""
    tags: Collection[str] = ()
    against: Realm | None = None
    more: Sum = field(default_factory=Sum)
    edge: int = 0
    boost: int = 0
    """Points to buy with Funding, as far as it lasts."""
    instead: Sum | None = None
    """In place of the stat's modifier, as for one of several armies."""


def _from_bonds(council: Council, check: Check) -> Sum:
    realm = check.realm
    other = check.against
    lines = Sum()
    if other is None or council.bond(Bond.Kind.WAR, realm, other):
        return lines
    if "diplomacy" in check.tags and council.bond(Bond.Kind.MARRIAGE, realm, other):
        lines = lines.plus("Marriage", 1)
    lead = council.modifier(realm, "economy").total - council.modifier(other, "economy").total
    if lead > 0 and council.bond(Bond.Kind.TRADE, realm, other):
        lines = lines.plus("The richer end of a trade route", 1 + lead // 5)
    return lines


def throw(council: Council, check: Check) -> Throw:
    """Every check also has its stat and "any" as tags."""
    realm = check.realm
    edge = check.edge
    tags = {*check.tags, check.stat, "any"}
    base = check.instead or council.modifier(realm, check.stat)
    modifier = base + check.more + _from_bonds(council, check)
    for held in council.all(Edge):
        fits = held.against_id is None or (check.against is not None and held.against_id == check.against.pk)
        if held.realm_id == realm.pk and fits and not tags.isdisjoint(held.tags.split()):
            modifier = modifier.plus(held.name, held.amount)
            if held.gives_advantage:
                edge += 1
            if held.is_used_up:
                council.delete(held)
    if boost := min(check.boost, realm.funding // BOOST_PRICE):
        council.fund(realm, Sum.of("Boosting a check", -BOOST_PRICE * boost))
        modifier = modifier.plus("Funding", boost)
    faces = tuple(council.die(20) for _ in range(dice_for(edge)))
    return Throw(faces, modifier, edge, edges_cancel=check.edge < 0 and edge == 0)


def _name_of_die(thrown: Throw) -> str:
    """A report draws no dice, so its sum names every face."""
    if thrown.edges_cancel:
        return "One die, as advantage and disadvantage cancel"
    if not thrown.edge:
        return "The die"
    first, second = thrown.faces
    kept = "better" if thrown.edge > 0 else "worse"
    return f"The {kept} of two dice, {first} and {second}"


def report(council: Council, check: Check, thrown: Throw, result: Result | None = None) -> None:
    kept = ""
    if thrown.edge > 0:
        kept = "with advantage"
    elif thrown.edge < 0:
        kept = "with disadvantage"
    dice: Dice = {
        "faces": list(thrown.faces),
        "counted": [thrown.faces.index(thrown.face)],
        "sides": 20,
        "why": kept,
    }
    text = f"{check.doing}, {check.stat.capitalize()} {thrown.total}"
    if result:
        dice["outcome"] = _COLOURS[result.degree]
        dice["label"] = result.degree
        text += f" against {result.against}: {result.degree}"
    if kept:
        text += f" ({kept})"
    council.tell(check.realm, text, Sum.of(_name_of_die(thrown), thrown.face) + thrown.modifier, dice)


def _conclude(council: Council, check: Check, thrown: Throw, result: Result) -> None:
    report(council, check, thrown, result)
    if result.failures >= FAILURES_TO_REBEL:
        rebel(council, check.realm, "Three failures on one check")


def make_check(council: Council, check: Check, dc: int = USUAL_DC) -> Result:
    thrown = throw(council, check)
    result = Result(thrown.total, dc)
    _conclude(council, check, thrown, result)
    return result


def oppose(council: Council, attack: Check, defence: Check) -> tuple[Result, Result]:
    """A tie goes to the defender."""
    ours = throw(council, attack)
    theirs = throw(council, defence)
    results = Result(ours.total, theirs.total, wins_ties=False), Result(theirs.total, ours.total)
    for check, thrown, result in zip((attack, defence), (ours, theirs), results, strict=True):
        _conclude(council, check, thrown, result)
        if result.degree is Degree.CRITICAL_SUCCESS:
            council.affect(check.realm, "A resounding win", check.stat, 1, council.die(3, explodes=True))
        elif result.degree is Degree.CRITICAL_FAILURE:
            council.affect(check.realm, "A humiliating loss", check.stat, -1, council.die(3))
    return results
