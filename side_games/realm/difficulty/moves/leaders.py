"""Outcomes that fall on one leader. A realm that lists none has only its nameless ruler."""

from campaigns import limits
from side_games.realm.difficulty.moves.fate import Fate
from side_games.realm.difficulty.queries.troubles import rebels, rows_of
from side_games.realm.difficulty.rules import OUTCRY_TURNS
from side_games.realm.models import Affliction, Leader
from side_games.realm.moves.upheaval import rebel
from side_games.realm.rules.checks import Degree
from side_games.realm.rules.stats import ALL

NAMELESS = "the ruler"


def _target(fate: Fate) -> tuple[Leader | None, dict[str, str]]:
    leaders = rows_of(fate.council, Leader, fate.realm)
    leader = fate.council.by_lot(leaders) if leaders else None
    return leader, {
        "subject": leader.ref if leader else "",
        "leader_name": leader.name if leader else NAMELESS,
    }


def _leader_of(fate: Fate, trouble: Affliction) -> Leader | None:
    return next((each for each in fate.council.all(Leader) if each.ref == trouble.subject), None)


def assassination_attempt(fate: Fate) -> None:
    council = fate.council
    leader, about = _target(fate)
    name = about["leader_name"]
    degree = fate.check("stability", f"Guarding {name}")
    if degree in (Degree.SUCCESS, Degree.CRITICAL_SUCCESS):
        fate.tell("The assassin is foiled")
        if degree is Degree.CRITICAL_SUCCESS:
            fate.affect("Plotters caught", "stability", 1, 5)
            fate.find_spies()
        return
    fate.affect("An assassin got through", "stability", -1, council.die(4))
    is_dire = degree is Degree.CRITICAL_FAILURE
    is_ruler = leader is None or leader.is_ruler
    rises_now = is_dire and is_ruler and bool(rebels(council, fate.realm))
    if rises_now:
        for _ in range(2):
            rebel(council, fate.realm, "An attack on the ruler of a divided realm")
    skill = "one level above" if is_dire and not (leader and leader.is_npc) else "as skilled as"
    text = f"An assassin {skill} {name} attacks."
    trouble = fate.begin(Affliction.Kind.ASSASSIN, text, (), count=int(is_ruler and not rises_now), **about)
    if is_dire and leader and leader.is_npc:
        kill(fate, trouble)


def kill(fate: Fate, assassin: Affliction) -> None:
    council = fate.council
    leader = _leader_of(fate, assassin)
    name = assassin.leader_name
    fate.end(assassin, f"{name} is killed")
    if leader and leader.name == name:
        council.move.set(leader, name=f"Successor to {name}"[: limits.NAME], is_npc=True)
    # With no subject, the victim was the nameless ruler.
    was_ruler = leader.is_ruler if leader else not assassin.subject
    if was_ruler:
        fate.affect("The ruler's death", ALL, -council.die(6), council.die(6))
    if assassin.count:
        rebel(council, fate.realm, "The ruler's death")


def scandal(fate: Fate) -> None:
    _, about = _target(fate)
    name = about["leader_name"]
    match fate.check("loyalty", f"Rumours about {name}"):
        case Degree.CRITICAL_SUCCESS:
            fate.affect("Slander exposed", "loyalty", 1, fate.council.die(4))
            fate.find_spies()
        case Degree.SUCCESS:
            fate.tell("The rumours die unheard")
        case Degree.FAILURE:
            effect = fate.affect("A scandal", "loyalty", -2, fate.council.die(4))
            fate.begin(Affliction.Kind.SCANDAL, f"Replacing {name} would end the scandal.", [effect], **about)
        case Degree.CRITICAL_FAILURE:
            text = f"Dismiss {name} in a proclamation, or all stats fall each turn until a settlement rebels."
            fate.begin(Affliction.Kind.OUTCRY, text, (), **about)


def _is_replaced(fate: Fate, trouble: Affliction) -> bool:
    leader = _leader_of(fate, trouble)
    dismissed = bool(fate.council.flags(fate.realm, "dismissed-leader"))
    if leader is None:
        return dismissed or bool(trouble.subject)
    return dismissed and leader.name != trouble.leader_name


def review_scandal(fate: Fate, trouble: Affliction) -> None:
    age = fate.council.world.turn - trouble.began
    if _is_replaced(fate, trouble):
        fate.end(trouble, f"{trouble.leader_name} has been replaced")
    elif trouble.kind == Affliction.Kind.OUTCRY and age >= OUTCRY_TURNS:
        fate.end(trouble, "the protests turn to revolt")
        rebel(fate.council, fate.realm, f"The outcry against {trouble.leader_name}")
    elif trouble.kind == Affliction.Kind.OUTCRY and age:
        fate.worsen(trouble, "Protests in the streets", ALL)
