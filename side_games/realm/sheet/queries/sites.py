from catalogue.queries import book_of
from side_games.realm.models import Hex, Settlement
from side_games.realm.queries.atlas import Atlas
from side_games.realm.sheet.rules.sites import Survey


def survey(atlas: Atlas) -> Survey:
    book = book_of(atlas.campaign)
    land = atlas.all(Hex)
    built_on = {each.hex_id for each in atlas.all(Settlement)}
    return Survey(
        atlas.area_of,
        frozenset(each.place for each in land if each.owner_id),
        frozenset(each.place for each in land if each.pk in built_on),
        frozenset(
            each.place for each in land if each.has_monster or book[each.terrain].fact("look") == "water"
        ),
    )
