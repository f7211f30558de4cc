from side_games.realm.models import Realm
from side_games.realm.moves.council import Council


def begin(council: Council) -> None:
    """Trade routes pay."""


def warn_targets(council: Council) -> list[Realm]:
    """Every order is in. Returns the realms that have fronts to choose or deals to answer."""
    return []


def resolve(council: Council) -> None:
    """Every defence is in."""
