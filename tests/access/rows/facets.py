from tests.access.table import GM, HOLDER, MEMBERS, PLAYERS, form, page, tap, the
from tests.access.world import thing
from tests.side_games.facets import factories


@thing
def facets_hero(world):
    return factories.CombatantFactory(campaign=world.campaign, kind="hero", princess=world.princess)


@thing
def facets_conflict(world):
    return factories.ConflictFactory(
        hero=world.facets_hero, foe=factories.CombatantFactory(campaign=world.campaign)
    )


@thing
def facets_facet(world):
    return factories.FacetFactory(combatant=world.facets_hero)


@thing
def facets_hidden_facet(world):
    return factories.FacetFactory(combatant=world.facets_hero, audience="")


@thing
def facets_danger(world):
    return factories.ExposureFactory(combatant=world.facets_hero)


ON = {"needs": (the.games_on,)}
ROWS = [
    page("facets", who=MEMBERS, **ON),
    tap("facets_turn", who=GM, **ON),
    tap("facets_scene", who=GM, **ON),
    form("facets_join", who=PLAYERS, **ON),
    form("facets_new", who=GM, **ON),
    form("facets_sheet", the.facets_hero, who=HOLDER, **ON),
    form("facets_new_facet", the.facets_hero, who=HOLDER, **ON),
    form("facets_recover", the.facets_hero, who=HOLDER, **ON),
    form("facets_expose", the.facets_hero, who=GM, **ON),
    form("facets_death", the.facets_hero, who=HOLDER, **ON),
    tap("facets_remove", the.facets_hero, who=GM, **ON),
    tap("facets_reveal", the.facets_hidden_facet, who=GM, **ON),
    tap("facets_remove_facet", the.facets_facet, who=HOLDER, **ON),
    tap("facets_remove_facet", the.facets_hidden_facet, who=GM, secret=True, **ON),
    form("facets_engage", who=PLAYERS, **ON),
    form("facets_distance", the.facets_conflict, who=HOLDER, **ON),
    form("facets_exchange", the.facets_conflict, who=HOLDER, **ON),
    form("facets_settle", the.facets_conflict, who=HOLDER, **ON),
    tap("facets_end", the.facets_conflict, who=HOLDER, **ON),
    form("facets_face", the.facets_danger, who=HOLDER, **ON),
    tap("facets_end_danger", the.facets_danger, who=GM, **ON),
]
