from side_games.facets.moves.conflicts import roll_exchange
from side_games.facets.queries.plans import Choices, Throw
from tests.table import play


def change(row, **fields):
    type(row).objects.filter(pk=row.pk).update(**fields)


def trade(actor, conflict, *faces, **options):
    return play(actor, roll_exchange, conflict, Choices(), Throw(), dice=faces, **options)


def written(who, kind="condition"):
    return [facet.name for facet in who.facets.filter(kind=kind)]
