from tests.access.table import GM, MEMBERS, form, page, tap, the
from tests.access.world import thing
from tests.factories import RelationFactory


@thing
def relation(world):
    return RelationFactory(kingdom=world.kingdom)


ROWS = [
    page("factions", who=MEMBERS),
    page("kingdom_factions", the.kingdom, who=MEMBERS, needs=(the.relation,)),
    form("meet_faction", the.kingdom, who=GM),
    tap("nudge_relations", the.relation, who=GM, data={"delta": 1}),
]
