from catalogue.queries import book_of
from factions.models import Measure
from factions.moves.measures import start_measure
from tests.access.table import GM, MEMBERS, form, page, tap, the
from tests.access.world import thing
from tests.factories import RelationFactory
from tests.table import play


@thing
def relation(world):
    return RelationFactory(kingdom=world.kingdom)


@thing
def faction(world):
    return world.relation.faction


@thing
def measure(world):
    rule = book_of(world.campaign)["measure/tax"]
    play(world.gm, start_measure, world.kingdom, rule, world.relation.faction, segments=4)
    return Measure.objects.get(campaign=world.campaign)


ROWS = [
    form("invent_faction", the.kingdom, who=GM),
    form("edit_faction", the.relation, who=GM),
    tap("drop_relation", the.relation, who=GM),
    form("set_reputation", the.relation, who=GM),
    tap("play_on_reputation", the.relation, who=GM),
    form("start_matter", who=GM),
    form("set_stance", the.clock, who=GM),
    form("start_measure", the.kingdom, who=GM),
    tap("end_measure", the.measure, who=GM),
    page("factions", who=MEMBERS),
    page("faction", the.faction, who=MEMBERS, needs=(the.measure,)),
    page("earlier_appearances", the.faction, the.entry, who=MEMBERS),
    form("describe_faction", the.faction, who=GM),
    form("choose_emblem", the.faction, who=GM),
    form("change_relations", the.relation, who=GM),
    page("kingdom_factions", the.kingdom, who=MEMBERS, needs=(the.measure,)),
    form("meet_faction", the.kingdom, who=GM),
    tap("nudge_relations", the.relation, who=GM, data={"delta": 1}),
]
