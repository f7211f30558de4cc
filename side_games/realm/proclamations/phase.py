from side_games.realm.moves.council import Council


def begin(council: Council) -> None:
    """A new turn has begun."""


def resolve(council: Council) -> None:
    """Every proclamation is in."""
