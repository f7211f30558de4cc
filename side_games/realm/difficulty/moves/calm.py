"""Political calm, which ends one trouble now or waits for the next."""

from side_games.realm.difficulty.moves.fate import Fate
from side_games.realm.difficulty.queries.troubles import Option, cures, passing_penalties, rows_of
from side_games.realm.models import Affliction, Dilemma, Effect, Hex, Settlement
from side_games.realm.moves.upheaval import set_rebellion


def rout(fate: Fate, lair: Hex) -> None:
    fate.council.move.set(lair, has_monster=False)
    fate.tell(f"The monsters at {lair} are gone")


def cure(fate: Fate, option: Option) -> None:
    match option.deed:
        case "pacify":
            set_rebellion(fate.council, fate.find(Settlement, option.subject), False, "Political calm")
        case "end":
            fate.end(fate.find(Affliction, option.subject), "political calm")
        case "rout":
            rout(fate, fate.find(Hex, option.subject))
        case "lift":
            chosen = fate.find(Effect, option.subject)
            for effect in passing_penalties(fate.council, fate.realm):
                if (effect.name, effect.began) == (chosen.name, chosen.began):
                    fate.council.delete(effect)
            fate.tell(f"{chosen.name} ends: political calm")
        case _:
            effects = [fate.affect("Political calm", stat, 1, None) for stat in ("loyalty", "stability")]
            fate.begin(
                Affliction.Kind.CALM, "The calm holds until there is a trouble for it to end.", effects
            )


def political_calm(fate: Fate) -> None:
    possible = cures(fate.council, fate.realm)
    if len(possible) > 1:
        fate.ask(Dilemma.Kind.CALM)
    else:
        cure(fate, possible[0] if possible else Option("wait", "Nothing yet"))


def spend_calms(fate: Fate) -> None:
    for trouble in rows_of(fate.council, Affliction, fate.realm):
        if trouble.kind == Affliction.Kind.CALM and (possible := cures(fate.council, fate.realm)):
            cure(fate, possible[0])
            fate.end(trouble, "it has done its work")
