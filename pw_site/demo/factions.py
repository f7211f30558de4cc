"""The factions' part of the demo: notes, an emblem, a reason for relations, and schemes."""

from campaigns.engine.edits import Edits
from campaigns.moves import clocks
from campaigns.notes.moves import save_gm_part
from catalogue.queries import book_of
from factions.moves import big_picture, board, measures, relations
from pw_site.demo.table import DemoTable

_NOTES = {
    "Noble Traders": "They opposed the founding of [[Lanternfall]], and have **not** forgotten it.",
    "Honeycombe": "A kingdom of beekeepers across the river. They lend us ladders, and we lend them light.",
    "Thornmere": "All hedges and locked gates. They say that [[Honeycombe]] only likes us for our orchards.",
}


def add(table: DemoTable) -> None:
    _describe(table)
    _change_relations(table)
    _scheme(table)


def _describe(table: DemoTable) -> None:
    factions = table.campaign.faction_set
    for name, notes in _NOTES.items():
        table.play(board.describe_faction, factions.get(name=name), Edits({"notes": notes}))
    table.play(board.choose_emblem, factions.get(name="Honeycombe"), "flower", "amber")
    hidden = (
        "Secret: they have bought every debt in Thornmere.\n\nSecret: their auditor is fond of the orchards."
    )
    table.play(save_gm_part, factions.get(name="Noble Traders"), Edits({"text": hidden}))


def _change_relations(table: DemoTable) -> None:
    thornmere = table.kingdom.relations.get(faction__name="Thornmere")
    table.play(relations.nudge_relations, thornmere, 1, "We sent their runaway hedge home with a ribbon on")
    traders = table.kingdom.relations.get(faction__name="Noble Traders")
    table.play(
        relations.nudge_relations, traders, -1, "We gave away the lantern fruit that they meant to sell"
    )
    table.play(relations.nudge_relations, traders, 1, "We lit their caravan home through the fog")
    honeycombe = table.kingdom.relations.get(faction__name="Honeycombe")
    table.play(relations.set_reputation, honeycombe, "generous with lamps", earns_xp=False)


def _scheme(table: DemoTable) -> None:
    tax = table.clock("New Frontier Kingdom Tax")
    table.play(
        clocks.edit_clock, tax, Edits({"when_full": "Every frontier kingdom pays a toll on its lanterns."})
    )
    table.play(big_picture.set_stance, tax, "faction/wandering-stars", -1)
    table.play(
        big_picture.start_matter,
        "faction/nowhere",
        "Secret: an agent settles in the lighthouse",
        12,
        "secret",
        when_full="Secret: the lighthouse begins to signal someone.",
    )
    tour = "Frontier Kingdom Inspection Tour"
    outcome = "An inspector arrives to measure how far the lighthouse leans."
    table.play(big_picture.start_matter, "faction/royal-architects", tour, 4, when_full=outcome)
    table.play(clocks.tick_clock, table.clock(tour), 3)
    funding = book_of(table.campaign)["measure/funding"]
    table.play(measures.start_measure, table.kingdom, funding, "faction/royal-architects", segments=8)
