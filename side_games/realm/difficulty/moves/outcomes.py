"""The outcomes of 10 and above, and the way to every outcome."""

from collections.abc import Callable

from side_games.realm.difficulty.moves import calm, demands, leaders, misfortunes
from side_games.realm.difficulty.moves.fate import Fate
from side_games.realm.difficulty.rules import OUTCOMES
from side_games.realm.models import Dilemma
from side_games.realm.rules.checks import Degree
from side_games.realm.rules.stats import ALL


def _good_weather(fate: Fate) -> None:
    fate.affect("Good weather", ALL, 1, fate.council.die(4))


def _new_subjects(fate: Fate) -> None:
    fate.gain("New subjects, 1d3", fate.council.die(3))
    fate.ask(Dilemma.Kind.NEWCOMERS)


def _wealthy_visitors(fate: Fate) -> None:
    if fate.gain("Wealthy visitors, an exploding 1d4", fate.council.die(4, explodes=True)) == 1:
        fate.affect("Word of mouth", "economy", 1, fate.council.die(3))


def _boomtown(fate: Fate) -> None:
    if not fate.has_settlements:
        fate.tell("With no settlements, nothing comes of it")
        return
    match fate.check("economy", "Riding the boom", -1):
        case Degree.CRITICAL_SUCCESS:
            fate.resize(min(fate.council.spaces(fate.realm), key=lambda each: each.level), 1)
            fate.gain("A boomtown, 1d4", fate.council.die(4))
        case Degree.SUCCESS:
            fate.gain("A boomtown, 1d6", fate.council.die(6))
            fate.change("A boomtown", "economy", 1)
        case Degree.FAILURE:
            fate.change("A boomtown", "economy", 2)
        case Degree.CRITICAL_FAILURE:
            fate.tell("Overwork brings an Emergency")
            misfortunes.emergency(fate, -1)


def _discovery(fate: Fate) -> None:
    fate.council.flag(fate.realm, "inspired", turns=1)
    fate.tell("Next turn a Discovery costs 1 action")


_BEFALL: dict[str, Callable[[Fate], None]] = {
    "rebellion": misfortunes.rebellion,
    "assassination-attempt": leaders.assassination_attempt,
    "feud": misfortunes.feud,
    "demand": demands.demand,
    "monster-attack": misfortunes.monster_attack,
    "plague": misfortunes.plague,
    "scandal": leaders.scandal,
    "crime-spree": misfortunes.crime_spree,
    "sensational-criminal": misfortunes.sensational_criminal,
    "homelessness": misfortunes.homelessness,
    "emergency": misfortunes.emergency,
    "no-difficulty": lambda fate: fate.tell("The month passes quietly"),
    "good-weather": _good_weather,
    "new-subjects": _new_subjects,
    "political-calm": calm.political_calm,
    "wealthy-visitors": _wealthy_visitors,
    "boomtown": _boomtown,
    "discovery": _discovery,
}


def befall(fate: Fate, outcome: str, by_gm: bool = False) -> None:
    text = f"The outcome is {OUTCOMES[outcome]}"
    if by_gm:
        text += ", by the GM's word"
    fate.council.tell(fate.realm, text, rule=f"realm-difficulty/{outcome}")
    fate.council.flag(fate.realm, f"befell-{outcome}")
    _BEFALL[outcome](fate)
    calm.spend_calms(fate)
