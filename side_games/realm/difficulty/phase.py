from side_games.realm.models import Realm
from side_games.realm.moves.council import Council


def roll(council: Council) -> list[Realm]:
    """Returns the realms that have something to decide."""
    return []


def settle(council: Council) -> None:
    """Whatever is still undecided takes its first option."""
