"""The outcomes below 10 that fall on the whole realm."""

from campaigns.rules.sums import Sum
from side_games.realm.difficulty.moves.calm import political_calm
from side_games.realm.difficulty.moves.fate import BRIEF, Fate
from side_games.realm.difficulty.rules import SUCCESSES_TO_CURE, plague_of
from side_games.realm.models import Affliction, Dilemma
from side_games.realm.moves.upheaval import rebel
from side_games.realm.rules.checks import Degree
from side_games.realm.rules.stats import ALL

# The die of Funding that is stolen, and the penalty for each point that the treasury cannot pay.
_CRIME_SPREE = {Degree.SUCCESS: (3, 0), Degree.FAILURE: (4, -1), Degree.CRITICAL_FAILURE: (6, -2)}


def rebellion(fate: Fate) -> None:
    if not rebel(fate.council, fate.realm, "The Difficulty phase"):
        fate.tell("No loyal settlement is left to rebel")


def feud(fate: Fate) -> None:
    match fate.check("loyalty", "Reconciling the feud"):
        case Degree.CRITICAL_SUCCESS:
            political_calm(fate)
        case Degree.SUCCESS:
            fate.ask(Dilemma.Kind.QUARREL)
        case Degree.FAILURE:
            fate.ask(Dilemma.Kind.FEUD)
        case Degree.CRITICAL_FAILURE:
            effect = fate.affect("A lasting feud", "loyalty", -1, None)
            fate.begin(Affliction.Kind.FEUD, "Only a political calm will end the feud.", [effect])


def monster_attack(fate: Fate) -> None:
    if clear := [each for each in fate.council.land(fate.realm) if not each.has_monster]:
        lair = fate.council.by_lot(clear)
        fate.council.move.set(lair, has_monster=True)
        fate.tell(f"Monsters settle at {lair}: Stability −1 until they are beaten or the hex is given up")
    else:
        fate.tell("The monsters find no room")


def _fight_plague(fate: Fate) -> Degree:
    crowding = Sum().plus("Its highest settlement level", -fate.highest_level)
    return fate.check("stability", "Fighting the plague", more=crowding)


def plague(fate: Fate) -> None:
    council = fate.council
    named = fate.degree
    onset = council.affect(fate.realm, "Sickness spreads", "stability", -1, 0)
    degrees = [_fight_plague(fate)]
    # A degree that the GM named stands for both checks.
    fate.degree = named
    degrees.append(_fight_plague(fate))
    council.delete(onset)
    course = plague_of(degrees)
    turns = None if course.is_endless else 1
    if not course.is_endless and not course.is_brief:
        turns = sum(council.die(4) if each is Degree.SUCCESS else council.die(6) + 1 for each in degrees)
    first = fate.affect(
        "A plague", "stability", course.penalty, turns, BRIEF if course.is_brief else "plague"
    )
    effects = [first]
    if course.hits_loyalty:
        alike = {"cause": first.cause, "is_difficulty": True}
        effects.append(
            council.affect(fate.realm, first.name, "loyalty", first.amount, first.turns_left, **alike)
        )
    if course.is_endless:
        text = "The plague is fought each turn, until two successes or one critical success."
        fate.begin(Affliction.Kind.PLAGUE, text, effects, count=degrees.count(Degree.SUCCESS))


def plague_again(fate: Fate, trouble: Affliction) -> None:
    degree = _fight_plague(fate)
    if degree is Degree.SUCCESS:
        fate.council.move.set(trouble, count=trouble.count + 1)
    if degree is Degree.CRITICAL_SUCCESS or trouble.count >= SUCCESSES_TO_CURE:
        fate.end(trouble, "it is cured")


def crime_spree(fate: Fate) -> None:
    die = fate.council.die
    degree = fate.check("stability", "Policing the streets", edge=0 if fate.has_settlements else 1)
    if degree is Degree.CRITICAL_SUCCESS:
        fate.affect("Safe streets", "stability", 1, die(4))
        fate.find_spies()
        return
    sides, penalty = _CRIME_SPREE[degree]
    unpaid = fate.lose(f"A crime spree, 1d{sides}", die(sides))
    if unpaid and penalty:
        fate.affect("A crime spree", ALL, penalty * unpaid, die(3))


def sensational_criminal(fate: Fate, again: bool = False) -> None:
    die = fate.council.die
    has_advantage = again or not fate.has_settlements
    degree = fate.check("stability", "Hunting the criminal", edge=1 if has_advantage else 0)
    if degree is Degree.CRITICAL_SUCCESS and not again:
        fate.gain("The criminal's loot: its highest settlement level", fate.highest_level)
        fate.affect("A famous arrest", "loyalty", 1, die(4))
        fate.find_spies()
    elif degree in (Degree.SUCCESS, Degree.CRITICAL_SUCCESS):
        fate.affect("A wary public", ALL, -1, 1, BRIEF)
    else:
        unpaid = fate.lose("A fruitless hunt, 1d3", die(3))
        fate.affect("A criminal got away", ALL, -2 if unpaid else -1, die(3))
        if degree is Degree.CRITICAL_FAILURE:
            fate.begin(Affliction.Kind.CRIMINAL, "The hunt goes on next turn, with advantage.")


def homelessness(fate: Fate) -> None:
    if not fate.has_settlements:
        fate.tell("With no settlements, nothing comes of it")
        return
    degree = fate.check("economy", "Housing the homeless")
    if degree is Degree.CRITICAL_SUCCESS:
        fate.ask(Dilemma.Kind.SHELTERS)
    elif degree is Degree.SUCCESS:
        fate.tell("They were only passing through")
        fate.find_spies()
    else:
        fate.ask(Dilemma.Kind.HOMELESS)
        if degree is Degree.CRITICAL_FAILURE:
            fate.begin(Affliction.Kind.HOMELESSNESS, "The homeless must be housed again next turn.")


def emergency(fate: Fate, edge: int = 0) -> None:
    match fate.check("stability", "Facing the emergency", edge):
        case Degree.CRITICAL_SUCCESS:
            fate.change("A disaster averted", "loyalty", 2)
        case Degree.SUCCESS:
            fate.tell("The emergency does no harm")
        case Degree.FAILURE:
            fate.lose("Repairs, 1d4", fate.council.die(4))
        case Degree.CRITICAL_FAILURE:
            fate.ask(Dilemma.Kind.DISASTER)
